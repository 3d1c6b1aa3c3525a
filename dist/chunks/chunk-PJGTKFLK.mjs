import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);
import {
  require_lib
} from "./chunk-RVPELSO5.mjs";
import {
  findUpward
} from "./chunk-RHIPS3LG.mjs";
import {
  UserError
} from "./chunk-3ZOQFP2B.mjs";
import {
  describeEnding,
  execute,
  outputOf
} from "./chunk-VLLEJCO5.mjs";
import {
  __toESM
} from "./chunk-T7CK6VCN.mjs";

// src/workspace/sdk.ts
var import_which = __toESM(require_lib(), 1);
import { existsSync, realpathSync } from "node:fs";
import path from "node:path";
function findSdks(repository, limits) {
  let dart;
  let flutter;
  const sdks = {
    dart: () => dart ??= findDart(),
    flutter: () => flutter ??= findFlutter()
  };
  return sdks;
  async function findDart() {
    const program = programIn("dart");
    const besideFlutter = program && programIn("flutter", path.dirname(realpathSync(program)));
    if (program && !besideFlutter) return { dart: program, version: await ask(program, "--version") };
    if (besideFlutter || flutterProgram()) return sdks.flutter();
    throw new UserError(
      "No Dart SDK is on PATH. Install one; in a workflow, add dart-lang/setup-dart before this step."
    );
  }
  function flutterProgram() {
    const pinned = findUpward(".fvm/flutter_sdk/bin", repository.dir, repository.root);
    const exported = process.env.FLUTTER_ROOT && path.join(process.env.FLUTTER_ROOT, "bin");
    return pinned && programIn("flutter", pinned) || programIn("flutter") || exported && programIn("flutter", exported);
  }
  async function findFlutter() {
    const program = flutterProgram();
    if (!program) {
      throw new UserError(
        "This package needs Flutter, which is not on PATH. Install it; in a workflow, add subosito/flutter-action before this step. Or list the package under `exclude`."
      );
    }
    let bin = path.dirname(realpathSync(program));
    if (!existsSync(path.join(bin, "cache/dart-sdk"))) {
      const root = /"flutterRoot":\s*(".*?")/.exec(await ask(program, "--version", "--machine"))?.[1];
      if (root) bin = path.join(JSON.parse(root), "bin");
    }
    const bundled = programIn("dart", path.join(bin, "cache/dart-sdk/bin")) ?? programIn("dart", bin);
    if (!bundled)
      throw new UserError(
        "The Flutter on PATH has no Dart SDK in it. Run `flutter doctor`, or reinstall it."
      );
    return { dart: bundled, flutter: program, version: await ask(bundled, "--version") };
  }
  async function ask(program, ...args) {
    const outcome = await execute({ program, args, cwd: repository.dir }, limits);
    if (outcome.exitCode === 0) return outputOf(outcome);
    const ending = describeEnding(`${path.parse(program).name} --version`, outcome);
    throw new UserError(`${ending} Check the SDK's installation.
${outputOf(outcome)}`.trim());
  }
}
function programIn(name, folder) {
  const found = import_which.default.sync(name, { path: folder, nothrow: true });
  return found ? path.resolve(found) : void 0;
}
function withSdkFirst({ dart, flutter }) {
  return { PATH: [path.dirname(flutter ?? dart), process.env.PATH].join(path.delimiter) };
}

export {
  findSdks,
  withSdkFirst
};
