import { copyFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import * as z from 'zod';
import type { Limits } from '../../process/execute.ts';
import { digest } from '../../support/digest.ts';
import { parseJson, readText, readTextIfPresent } from '../../support/files.ts';
import { getOrCreate, oncePer } from '../../support/once.ts';
import { ownFolder } from '../../workspace/own-folder.ts';
import type { ReadyPackage } from '../../workspace/package.ts';
import { HOST_SOURCES, importFile } from '../host/sources.ts';
import { compile } from './compiler.ts';
import { checksumOf } from './kept-file.ts';

/** What the package's last kernel was made from, with a checksum of it and of each source. */
const stampShape = z.object({
  tools: z.string(),
  key: z.string(),
  kernel: z.string(),
  sources: z.array(z.tuple([z.string(), z.string()])),
});

/** Downloads are read once in a run, which is as long as an SDK's object lives. */
const downloadChecksums = oncePer((_sdk: object) => new Map<string, string | undefined>());

function sourceChecksum({ sdk }: ReadyPackage, file: string): string | undefined {
  const isDownload = /[\\/]hosted[\\/][^\\/]+[\\/]\w+-\d/.test(file);
  return isDownload ? getOrCreate(downloadChecksums(sdk), file, () => checksumOf(file)) : checksumOf(file);
}

/**
 * Puts one kernel of these test files, which are absolute, in `folder`. Undefined when they do not compile.
 * The last one is used again when every file that the compiler read for it has the same bytes.
 */
export async function groupKernel(
  pkg: ReadyPackage,
  files: string[],
  folder: string,
  base: string,
  limits: Limits,
) {
  const output = path.join(folder, 'group.dill');
  const last = path.join(ownFolder(pkg.dir), 'group.dill');
  const text = entryOf(files);
  const key = digest(HOST_SOURCES['group.dart'], text);
  const tools = digest(pkg.sdk.version, JSON.parse(readText(pkg.config.file)).packages);
  const stamp = parseJson(readTextIfPresent(`${last}.json`), stampShape);
  // The compiler would reuse a test's library even after its language version has changed.
  const hasLast = stamp?.tools === tools && stamp.kernel === checksumOf(last);
  if (
    hasLast &&
    stamp.key === key &&
    stamp.sources.every(([file, sum]) => sourceChecksum(pkg, file) === sum)
  ) {
    copyFileSync(last, output);
    return output;
  }

  const started = statSync(folder).ctimeMs;
  const reusing = hasLast ? last : base;
  const compiled = await compile(pkg, { entry: text, host: ['group.dart'], output, reusing }, limits);
  if (compiled.exitCode !== 0) return undefined;
  const read = new Set(compiled.read);
  const sources = [...read].map((file) => [file, sourceChecksum(pkg, file)] as const);
  // A file that was saved during the compile may be in the kernel as it was before.
  const isSettled = sources.every(([file, sum]) => sum && statSync(file).ctimeMs < started);
  const isVouchedFor = isSettled && files.every((file) => read.has(file));
  copyFileSync(output, last);
  writeFileSync(
    `${last}.json`,
    JSON.stringify({ tools, key: isVouchedFor ? key : '', kernel: checksumOf(output), sources }),
  );
  return output;
}

function entryOf(files: string[]): string {
  const mains = files.map((_, index) => `() => file${index}.main`);
  return [
    '// @dart=3.0',
    "import 'group.dart';",
    ...files.map((file, index) => importFile(file, `file${index}`)),
    `void main(List<String> _, Object? runner) => serve(runner, [${mains.join(', ')}]);`,
  ].join('\n');
}
