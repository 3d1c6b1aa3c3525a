import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);

// src/report/redact.ts
var MASK = "***";
var URL_CREDENTIALS = /(?<=:\/\/)[^\s/?#'"]{1,2000}(?=@)/g;
var BESIDE_ELLIPSIS = /(?<![^\s'"])[^\s'"]{4,200}(?= (\.\.\.|…))|(?<=(\.\.\.|…) )[^\s'"]{4,200}/g;
var STRUCTURE = /* @__PURE__ */ new Set([
  ...[
    "id",
    "verdict",
    "severity",
    "file",
    "files",
    "path",
    "name",
    "runner",
    "engine",
    "commit",
    "base",
    "status"
  ],
  ...["filesNotRun", "goldenFailures", "notMeasured", "observed", "covered", "uncovered"]
]);
function redactor(secrets) {
  const hidden = [...new Set(secrets.flatMap((secret) => [secret, ...secret.split(/\r?\n/)]))].filter((secret) => secret.length >= 4 && !/^(true|false)$/.test(secret)).sort((a, b) => b.length - a.length);
  const maskPiece = (piece) => hidden.some((secret) => secret.includes(piece)) ? MASK : piece;
  return (text) => hidden.reduce((rest, secret) => rest.replaceAll(secret, MASK), text).replace(BESIDE_ELLIPSIS, maskPiece).replace(URL_CREDENTIALS, MASK);
}
function redactAll(value, redact) {
  if (typeof value === "string") return redact(value);
  if (Array.isArray(value)) return value.map((item) => redactAll(item, redact));
  if (typeof value !== "object" || value === null) return value;
  const entries = Object.entries(value).map(([key, field]) => {
    if (key === "fingerprint") return [key, String(field).replace(/::.*/s, redact)];
    return [key, STRUCTURE.has(key) ? field : redactAll(field, redact)];
  });
  return Object.fromEntries(entries);
}
function maskDefine(define) {
  return define.replace(/=.*/s, `=${MASK}`);
}

export {
  redactor,
  redactAll,
  maskDefine
};
