import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);
import {
  package_default
} from "./chunk-JXHCMX5V.mjs";
import {
  require_lib
} from "./chunk-RVPELSO5.mjs";
import {
  UserError,
  messageOf
} from "./chunk-3ZOQFP2B.mjs";
import {
  execute
} from "./chunk-VLLEJCO5.mjs";
import {
  __toESM
} from "./chunk-T7CK6VCN.mjs";

// src/syntax/ast-grep-program.ts
var import_which = __toESM(require_lib(), 1);
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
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
    throw new UserError(`ast-grep could not be installed (${messageOf(error)}). ${remedy}`);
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
