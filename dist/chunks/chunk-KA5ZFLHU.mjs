import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);
import {
  UserError,
  execute,
  messageOf,
  require_lib
} from "./chunk-57RP7ELP.mjs";
import {
  __toESM
} from "./chunk-T7CK6VCN.mjs";

// src/syntax/ast-grep-program.ts
var import_which = __toESM(require_lib(), 1);
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";

// package.json with { type: 'json' }
var package_default = {
  name: "green-gate",
  version: "0.1.0",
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
    "@modelcontextprotocol/sdk": "^1.32.3",
    "@octokit/plugin-retry": "^8.1.1",
    "@octokit/plugin-throttling": "^11.0.5",
    "@types/lcov-parse": "^1.0.2",
    "@types/node": "^24.19.5",
    "@types/picomatch": "^4.0.3",
    "@types/semver": "^7.8.0",
    "@types/which": "^3.0.4",
    ajv: "^8.21.0",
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
    build: "node scripts/build.mjs"
  }
};

// src/syntax/ast-grep-program.ts
var AST_GREP_VERSION = package_default.dependencies["@ast-grep/cli"];
var AST_GREP_FILE = process.platform === "win32" ? "ast-grep.exe" : "ast-grep";
var installer;
var found;
function setAstGrepInstaller(install) {
  installer = install;
}
function findAstGrep() {
  found ??= locate().catch((error) => {
    found = void 0;
    throw error;
  });
  return found;
}
function platformPackages() {
  const { platform, arch } = process;
  const isMusl = () => existsSync(`/lib/ld-musl-${arch === "x64" ? "x86_64" : "aarch64"}.so.1`);
  const linux = () => isMusl() ? ["-musl", "-gnu"] : ["-gnu", "-musl"];
  const suffixes = platform === "linux" ? linux() : [platform === "win32" ? "-msvc" : ""];
  return suffixes.map((suffix) => `@ast-grep/cli-${platform}-${arch}${suffix}`);
}
async function locate() {
  const series = AST_GREP_VERSION.replace(/\d+$/, "");
  const onPath = import_which.default.sync("ast-grep", { nothrow: true, all: true }) ?? [];
  for (const program of [...fromDependency(), ...onPath]) {
    const { stdout } = await execute({ program, args: ["--version"], cwd: "." }, { timeout: 30 });
    if (stdout.startsWith(`ast-grep ${series}`)) return program;
  }
  const remedy = `Put ast-grep ${series}x on PATH, as \`npm install --global @ast-grep/cli@${AST_GREP_VERSION}\` does.`;
  if (!installer) {
    const cause = onPath[0] ? `${onPath[0]} is another version, or does not run` : "it was not found";
    throw new UserError(`This needs ast-grep, and ${cause}. ${remedy}`);
  }
  return installer().catch((error) => {
    throw new UserError(`ast-grep could not be installed: ${messageOf(error)}. ${remedy}`);
  });
}
function fromDependency() {
  return platformPackages().flatMap((name) => {
    try {
      const cli = createRequire(import.meta.url).resolve("@ast-grep/cli/package.json");
      return path.join(path.dirname(createRequire(cli).resolve(`${name}/package.json`)), AST_GREP_FILE);
    } catch {
      return [];
    }
  });
}

export {
  AST_GREP_VERSION,
  AST_GREP_FILE,
  setAstGrepInstaller,
  findAstGrep,
  platformPackages
};
