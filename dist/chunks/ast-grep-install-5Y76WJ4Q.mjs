import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);
import {
  hasCacheService,
  transfer
} from "./chunk-5Z2QDJPV.mjs";
import {
  AST_GREP_FILE,
  AST_GREP_VERSION,
  platformPackages
} from "./chunk-23ARVRUP.mjs";
import "./chunk-JXHCMX5V.mjs";
import {
  require_lib
} from "./chunk-RVPELSO5.mjs";
import {
  ownFolder
} from "./chunk-P5UD75YK.mjs";
import "./chunk-3ZOQFP2B.mjs";
import {
  execute
} from "./chunk-VLLEJCO5.mjs";
import "./chunk-ZBOI5UQD.mjs";
import {
  shorten
} from "./chunk-4OLPAQE5.mjs";
import "./chunk-RP2HPJCM.mjs";
import {
  __toESM
} from "./chunk-T7CK6VCN.mjs";

// src/github/ast-grep-install.ts
var import_which = __toESM(require_lib(), 1);
import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";

// src/github/ast-grep-pins.ts
var AST_GREP_PINS = {
  "@ast-grep/cli-darwin-arm64": "sha512-IZW3KCIX2GNGcy/2JAIIfg6q6ubK3B7N1jd/uw7xcAOhE76bquooOYI+V1+r3QdCL3UXb5DK/quv9wNpxWdACg==",
  "@ast-grep/cli-darwin-x64": "sha512-qp9xFUX3g95L/9jHoxP0m7KTFRoHxo0SSLwSyIEqh8/2rxox+iJDLl+iVV4exIpfmlk7G2QtBSFsGx7CQe2fsg==",
  "@ast-grep/cli-linux-arm64-gnu": "sha512-a/nx/DvXUERIV+vEcdfeHLUsYG+/oTWZFdLBsmMhz5IQKwTTvMWNQDj1uDx6ReqJNYpcZhjn8TBq9erTHiiRSw==",
  "@ast-grep/cli-linux-arm64-musl": "sha512-3jwGiJLFhRf0RnhwJAAfo0o7LgpJJK8byJEXvP7SdeGAlAX5pxovTvIJ9ND9WTV20HLhU8qEAUJtvCzBnRG3RA==",
  "@ast-grep/cli-linux-x64-gnu": "sha512-7mKLyI664ntH+/U/a0KVopsSKxUFwz6YT80FW0kMt5reMoBqeEJdkO3p1Ub1p25Usv2EWHz6FbCxipHO2MZerg==",
  "@ast-grep/cli-linux-x64-musl": "sha512-KRr8Kxo7eaDPA1mJUE+kyjYAMOyVrTpKbP/3qUgZmNopNAkkyPaHxjihDsnrMvQzyUr7Q3Z7tLUr09Po+3xS4g==",
  "@ast-grep/cli-win32-arm64-msvc": "sha512-l5Zm3AX6A23NqmEN90+9YqDvOqR/Nye0BYlGWAPAyBHhsBXKQlkpPP9gfWXUe23NVPfeoBTcqDcrzQEnArJijw==",
  "@ast-grep/cli-win32-ia32-msvc": "sha512-zXH0oxdLl0/VvBAX9Cvp2VUlzjSgj7fPeSbcEbAtRCGOe5m//+yC05mcde68wcJOiaZE3oGis2PYrMCSc6xIrw==",
  "@ast-grep/cli-win32-x64-msvc": "sha512-gd1o0An798IaJvsVbv5nSe2mxFsNqetW8owxijOw5KSb70mbLgyZnCV0fdm5cYmVG9QBabn3iyXzcNv8C7B+tw=="
};

// src/github/ast-grep-install.ts
async function installAstGrep(transferProgram, pins = AST_GREP_PINS) {
  const name = platformPackages().find((each) => each in pins);
  if (!name) throw new Error(`there is no build for ${process.platform} on ${process.arch}`);
  const folder = ownFolder(process.cwd(), "ast-grep");
  const stem = `${name.slice(1).replace("/", "-")}-${AST_GREP_VERSION}`;
  const archive = path.join(folder, `${stem}.tgz`);
  const isIntact = () => existsSync(archive) && checksumOf(archive) === pins[name];
  const keys = /* @__PURE__ */ new Map([[path.basename(archive), `green-gate-${stem}`]]);
  const move = (direction) => transferProgram && hasCacheService() && transfer(transferProgram, direction, folder, keys, { timeout: 60 });
  if (!existsSync(archive)) await move("restore");
  if (!isIntact()) {
    rmSync(archive, { force: true });
    await succeed(
      "npm pack",
      npm(["pack", "--ignore-scripts", "--loglevel=error", `${name}@${AST_GREP_VERSION}`], folder)
    );
    if (!isIntact()) throw new Error(`the download of ${name} does not have the pinned checksum`);
    await move("save");
  }
  const member = `package/${AST_GREP_FILE}`;
  await succeed("tar", { program: "tar", args: ["-xzf", `${stem}.tgz`, member], cwd: folder });
  return path.join(folder, member);
}
function checksumOf(file) {
  return `sha512-${createHash("sha512").update(readFileSync(file)).digest("base64")}`;
}
function npm(args, cwd) {
  const beside = path.join(process.execPath, "../../lib/node_modules/npm/bin/npm-cli.js");
  return import_which.default.sync("npm", { nothrow: true }) || !existsSync(beside) ? { program: "npm", args, cwd } : { program: process.execPath, args: [beside, ...args], cwd };
}
async function succeed(name, command) {
  const outcome = await execute(command, { timeout: 180 });
  if (outcome.exitCode === 0) return;
  const ending = outcome.interruption?.text ?? `said: ${shorten(outcome.stderr.trim().replace(/\s+/g, " "), 400)}`;
  throw new Error(`${name} ${ending}`);
}
export {
  installAstGrep
};
