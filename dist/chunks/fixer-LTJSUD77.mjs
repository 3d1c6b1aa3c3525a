import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);
import {
  commandFixer
} from "./chunk-TJ73CGYE.mjs";
import "./chunk-IVIRUBMA.mjs";
import "./chunk-GLNNUUYD.mjs";
import "./chunk-QDBLDGM4.mjs";
import "./chunk-5ELG6IHR.mjs";
import "./chunk-HTA5YGHE.mjs";
import "./chunk-VLLEJCO5.mjs";
import "./chunk-ZBOI5UQD.mjs";
import "./chunk-4OLPAQE5.mjs";
import "./chunk-RP2HPJCM.mjs";
import "./chunk-T7CK6VCN.mjs";
export {
  commandFixer
};
