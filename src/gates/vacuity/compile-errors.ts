import path from 'node:path';
import { compile } from '../../dart/group/compiler.ts';
import { importFile } from '../../dart/host/sources.ts';
import type { Limits } from '../../process/execute.ts';
import { inScratchFolder } from '../../workspace/own-folder.ts';
import type { ReadyPackage } from '../../workspace/package.ts';

export interface CompileError {
  /** Absolute. */
  file: string;
  line: number;
  column: number;
  /** The message, and the lines that follow it. */
  text: string;
}

/** dart2js starts its message on a new line. */
const ERROR = /(?:^|: )((?:[A-Za-z]:)?[^\s:][^\n:]{0,500}\.dart):(\d+):(\d+):\s+(Error|Context|Warning): /gm;

/** The errors in what a Dart compiler printed, where it ran in `dir`. */
export function compileErrorsIn(output: string, dir: string): CompileError[] {
  const matches = [...output.matchAll(ERROR)];
  return matches.flatMap(({ 0: start, 1: file = '', 2: line, 3: column, 4: severity, index }, position) => {
    const text = output.slice(index + start.length, matches[position + 1]?.index).trim();
    return severity === 'Error'
      ? { file: path.resolve(dir, file), line: Number(line), column: Number(column), text }
      : [];
  });
}

/** Compiles test files for the VM, all at once and without starting a runner. `runner` is its kernel. */
export function probe(
  pkg: ReadyPackage,
  files: string[],
  runner: string,
  limits: Limits,
): Promise<CompileError[]> {
  return inScratchFolder(pkg.dir, async (folder) => {
    const imports = files.map((file, index) => importFile(path.join(pkg.dir, file), `file${index}`));
    const entry = [...imports, 'void main() {}'].join('\n');
    const output = path.join(folder, 'probe.dill');
    const { stdout, stderr } = await compile(pkg, { entry, host: [], output, reusing: runner }, limits);
    return compileErrorsIn(`${stdout}\n${stderr}`, pkg.dir);
  });
}
