import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);
import {
  failedTests,
  filesOf,
  joinRuns,
  runStock,
  withoutFiles
} from "./chunk-TTQDKSZV.mjs";

// src/dart/test/confirm.ts
async function confirmFailures(pkg, request, first, { name, again }) {
  const itsOwn = new Set(first.engines.flatMap((use) => use.engine === name ? use.files : []));
  const suspects = filesOf(failedTests(first)).filter((file) => itsOwn.has(file));
  if (suspects.length === 0) return first;
  const rerun = { ...request, coverage: false };
  const stock = await runStock(
    pkg,
    { ...rerun, files: suspects, cores: void 0 },
    `it failed in the ${name}`
  );
  const confirmed = joinRuns([withoutFiles(first, suspects), stock]);
  const failing = new Set(filesOf(failedTests(stock)));
  const cleared = new Set(suspects.filter((file) => !failing.has(file)));
  if (cleared.size === 0 || stock.fault) return confirmed;
  if (failedTests(await again(rerun)).some((test) => cleared.has(test.file)))
    return failing.size > 0 ? confirmed : void 0;
  return { ...confirmed, unsteady: failedTests(first).filter((test) => cleared.has(test.file)) };
}
function inPlaceOf(lost, stock) {
  return { ...stock, unsteady: stock.fault || failedTests(stock).length > 0 ? [] : failedTests(lost) };
}

export {
  confirmFailures,
  inPlaceOf
};
