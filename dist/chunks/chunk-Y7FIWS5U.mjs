import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);

// src/process/shell-codes.ts
function couldNotStart({ exitCode }) {
  return exitCode === 126 || exitCode === 127 || exitCode === 9009;
}

export {
  couldNotStart
};
