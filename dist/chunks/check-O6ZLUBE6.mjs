import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);
import {
  check,
  openTarget,
  secretsOf,
  whyNoPackage
} from "./chunk-LPVFLNWN.mjs";
import "./chunk-KBO5D6QJ.mjs";
import "./chunk-DKKJ3YRR.mjs";
import "./chunk-5F7YWD36.mjs";
import "./chunk-WWWT4FWP.mjs";
import "./chunk-6G2LAXU6.mjs";
import "./chunk-O2FFISOC.mjs";
import "./chunk-3QVXY7VG.mjs";
import "./chunk-AXG3SWT4.mjs";
import "./chunk-SPEYU4YF.mjs";
import "./chunk-5O7Q7SRI.mjs";
import "./chunk-AZZX3UX2.mjs";
import "./chunk-ZGLNVSFZ.mjs";
import "./chunk-OGEUSUXH.mjs";
import "./chunk-4YR3AXY3.mjs";
import "./chunk-XLVCUKML.mjs";
import "./chunk-L7YTQHTT.mjs";
import "./chunk-UFXXARUX.mjs";
import "./chunk-EIFJTFBL.mjs";
import "./chunk-7TNXWMVZ.mjs";
import "./chunk-R6CBMPST.mjs";
import "./chunk-HTA5YGHE.mjs";
import "./chunk-RVPELSO5.mjs";
import "./chunk-SSHEC3ZM.mjs";
import "./chunk-HFHO3WLD.mjs";
import "./chunk-RGL5T5KV.mjs";
import "./chunk-LBUTK2V2.mjs";
import "./chunk-UJL252VY.mjs";
import "./chunk-54OAMQDF.mjs";
import "./chunk-RHIPS3LG.mjs";
import "./chunk-CW4QPBLD.mjs";
import "./chunk-OXABG2JT.mjs";
import "./chunk-XJIFRXUW.mjs";
import "./chunk-P5UD75YK.mjs";
import "./chunk-3ZOQFP2B.mjs";
import "./chunk-VLLEJCO5.mjs";
import "./chunk-ZBOI5UQD.mjs";
import "./chunk-4OLPAQE5.mjs";
import "./chunk-RP2HPJCM.mjs";
import "./chunk-T7CK6VCN.mjs";
export {
  check,
  openTarget,
  secretsOf,
  whyNoPackage
};
