import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);
import {
  goalOf,
  reportOf,
  runLoop
} from "./chunk-6SYQJUQ3.mjs";
import "./chunk-5G77X7LF.mjs";
import "./chunk-KPUQ2ED4.mjs";
import "./chunk-YQROBPKN.mjs";
import "./chunk-VI2PZHL4.mjs";
import "./chunk-656XZKVF.mjs";
import "./chunk-5S7WU2VX.mjs";
import "./chunk-QDBLDGM4.mjs";
import "./chunk-5666ARD2.mjs";
import "./chunk-KYOCCPQI.mjs";
import "./chunk-CZOMX6M6.mjs";
import "./chunk-TYHDXTSO.mjs";
import "./chunk-UOKQHJME.mjs";
import "./chunk-J6YMOOKR.mjs";
import "./chunk-4K4NYOP4.mjs";
import "./chunk-72ZDESKI.mjs";
import "./chunk-4YR3AXY3.mjs";
import "./chunk-B6UC6ANU.mjs";
import "./chunk-5ELG6IHR.mjs";
import "./chunk-XLVCUKML.mjs";
import "./chunk-WJ44DGGN.mjs";
import "./chunk-AYJOGDI6.mjs";
import "./chunk-C6PJHJUR.mjs";
import "./chunk-4ZL6OXD5.mjs";
import "./chunk-CV2MCR4Z.mjs";
import "./chunk-QCZNSREW.mjs";
import "./chunk-HTA5YGHE.mjs";
import "./chunk-HGCUYVZH.mjs";
import "./chunk-AXG3SWT4.mjs";
import "./chunk-7TNXWMVZ.mjs";
import "./chunk-R6CBMPST.mjs";
import "./chunk-LTMGDCEC.mjs";
import "./chunk-JYHCWZN3.mjs";
import "./chunk-RVPELSO5.mjs";
import "./chunk-SPEYU4YF.mjs";
import "./chunk-2SCTPE3A.mjs";
import "./chunk-FWFBYQRI.mjs";
import "./chunk-5O7Q7SRI.mjs";
import "./chunk-SJJ5TWV7.mjs";
import "./chunk-RGL5T5KV.mjs";
import "./chunk-LBUTK2V2.mjs";
import "./chunk-UJL252VY.mjs";
import "./chunk-LJQ5Y2J7.mjs";
import "./chunk-TRDDE52O.mjs";
import "./chunk-CW4QPBLD.mjs";
import "./chunk-OXABG2JT.mjs";
import "./chunk-GTBZKVGH.mjs";
import "./chunk-VEE42E7O.mjs";
import "./chunk-VLLEJCO5.mjs";
import "./chunk-ZBOI5UQD.mjs";
import "./chunk-3ZOQFP2B.mjs";
import "./chunk-4OLPAQE5.mjs";
import "./chunk-RP2HPJCM.mjs";
import "./chunk-T7CK6VCN.mjs";
export {
  goalOf,
  reportOf,
  runLoop
};
