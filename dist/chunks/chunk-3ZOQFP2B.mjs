import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);

// src/support/errors.ts
var UserError = class extends Error {
};
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
function describeError(error) {
  if (error instanceof UserError) return error.message;
  return `Green Gate hit an unexpected error: ${error instanceof Error ? error.stack : error}`;
}

export {
  UserError,
  messageOf,
  describeError
};
