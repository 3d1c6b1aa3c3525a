import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);
import {
  execute
} from "./chunk-VLLEJCO5.mjs";

// src/github/cache-service.ts
function hasCacheService() {
  return Boolean(process.env.ACTIONS_RESULTS_URL || process.env.ACTIONS_CACHE_URL);
}
async function transfer(program, direction, scratch, keys, limits) {
  const service = Object.entries(process.env).filter(
    ([name]) => /^ACTIONS_(CACHE|RESULTS|RUNTIME)_/.test(name)
  );
  const env = { ...Object.fromEntries(service), GITHUB_WORKSPACE: scratch, RUNNER_TEMP: scratch };
  const args = [program, direction, ...[...keys].map((pair) => pair.join("="))];
  const moved = /* @__PURE__ */ new Set();
  const onStdoutLine = (line) => line.startsWith("moved ") && moved.add(line.slice(6).trim());
  const { interruption } = await execute(
    { program: process.execPath, args, cwd: scratch },
    { ...limits, env, onStdoutLine }
  );
  return { moved, timedOut: interruption?.kind === "deadline" };
}

export {
  hasCacheService,
  transfer
};
