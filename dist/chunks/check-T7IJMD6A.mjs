import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);
import {
  check,
  openTarget,
  secretsOf,
  whyNoPackage
} from "./chunk-S4KUK4PO.mjs";
import "./chunk-TDC7YKYX.mjs";
import "./chunk-GPZX6B2X.mjs";
import "./chunk-BIAITY7G.mjs";
import "./chunk-2X3534T7.mjs";
import "./chunk-6G2LAXU6.mjs";
import "./chunk-Z4NXET3B.mjs";
import "./chunk-3QVXY7VG.mjs";
import "./chunk-AXG3SWT4.mjs";
import "./chunk-SPEYU4YF.mjs";
import "./chunk-FAHKB3KI.mjs";
import "./chunk-PJGTKFLK.mjs";
import "./chunk-NXJIZPQQ.mjs";
import "./chunk-L63A6K6P.mjs";
import "./chunk-F43Q26W5.mjs";
import "./chunk-LGRQSYAS.mjs";
import "./chunk-XLVCUKML.mjs";
import "./chunk-L7YTQHTT.mjs";
import "./chunk-UFXXARUX.mjs";
import "./chunk-EIFJTFBL.mjs";
import "./chunk-7TNXWMVZ.mjs";
import "./chunk-R6CBMPST.mjs";
import "./chunk-HTA5YGHE.mjs";
import "./chunk-RVPELSO5.mjs";
import "./chunk-2KPUF3Z7.mjs";
import "./chunk-TTQDKSZV.mjs";
import "./chunk-XGKJWJDH.mjs";
import "./chunk-P5SDT3KJ.mjs";
import "./chunk-UJL252VY.mjs";
import "./chunk-XS6P7NBJ.mjs";
import "./chunk-RHIPS3LG.mjs";
import "./chunk-6OJMPFFX.mjs";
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
