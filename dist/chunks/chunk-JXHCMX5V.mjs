import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);

// package.json with { type: 'json' }
var package_default = {
  name: "green-gate",
  version: "1.0.0",
  description: "The merge gate for Dart and Flutter repositories",
  license: "MIT",
  type: "module",
  bin: {
    "green-gate": "dist/cli.mjs"
  },
  files: [
    "dist",
    "schemas",
    "action.yml"
  ],
  engines: {
    node: ">=20.19"
  },
  devDependencies: {
    "@actions/cache": "^6.3.0",
    "@actions/core": "^3.0.1",
    "@actions/github": "^9.1.1",
    "@biomejs/biome": "^2.6.12",
    "@jest/globals": "^30.5.2",
    "@microsoft/jest-sarif": "^1.0.0-beta.0",
    "@modelcontextprotocol/sdk": "^1.32.3",
    "@octokit/plugin-retry": "^8.1.1",
    "@octokit/plugin-throttling": "^11.0.5",
    "@types/lcov-parse": "^1.0.2",
    "@types/node": "^24.19.5",
    "@types/picomatch": "^4.0.3",
    "@types/semver": "^7.8.0",
    "@types/which": "^3.0.4",
    ajv: "^8.21.0",
    "ajv-formats": "^3.0.1",
    commander: "^14.0.3",
    diff: "^10.0.1",
    esbuild: "^0.28.2",
    execa: "^9.6.1",
    "fast-check": "^4.11.1",
    "fastest-levenshtein": "^1.0.16",
    globby: "^14.1.0",
    jest: "^30.5.2",
    "lcov-parse": "^1.0.0",
    "log-update": "^6.1.0",
    "p-queue": "^9.3.5",
    picomatch: "^4.0.7",
    semver: "^7.8.6",
    "string-argv": "^0.4.0",
    typescript: "^6.0.3",
    which: "^5.0.0",
    yaml: "^2.9.1",
    zod: "^4.6.7"
  },
  dependencies: {
    "@ast-grep/cli": "0.51.3"
  },
  scripts: {
    bench: "node scripts/install.mjs && node bench/main.mjs",
    bundle: "node scripts/build.mjs",
    test: "node scripts/install.mjs && node scripts/test.mjs",
    example: "node scripts/install.mjs && node scripts/example.mjs"
  }
};

export {
  package_default
};
