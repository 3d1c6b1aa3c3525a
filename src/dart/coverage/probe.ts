import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { describeEnding, execute, type Limits, outputOf } from '../../process/execute.ts';
import { readTextIfPresent } from '../../support/files.ts';
import { relativePath } from '../../support/paths.ts';
import { inScratchFolder } from '../../workspace/own-folder.ts';
import type { Obstacle, ReadyPackage } from '../../workspace/package.ts';
import { dartString, writeHost } from '../host/sources.ts';
import { frameworkImport } from '../test/command.ts';
import { runStock } from '../test/stock.ts';
import { type Hits, parseSourceReport } from './hits.ts';

/**
 * Loads libraries that no test loaded, to learn their coverable lines from the VM. They get a program of
 * their own, because a constant in one of them would mark its constructor as run.
 */
export function probe(pkg: ReadyPackage, libraries: string[], limits: Limits): Promise<Hits | Obstacle> {
  const imports = libraries.map((file, index) => {
    const below = relativePath(path.join(pkg.dir, 'lib'), file).split('/').map(encodeURIComponent).join('/');
    return `import ${dartString(`package:${pkg.name}/${below}`)} as library${index};`;
  });
  const load = pkg.runner === 'flutter' ? loadInFlutter : loadInDart;
  return inScratchFolder(pkg.dir, (folder) => load(pkg, folder, imports.join('\n'), limits));
}

async function loadInDart(pkg: ReadyPackage, folder: string, imports: string, limits: Limits) {
  const entry = path.join(folder, 'probe.dart');
  const output = path.join(folder, 'report.json');
  const main = `void main() => writeSourceReport('main', ${dartString(pkg.name)}, ${dartString(output)});`;
  writeHost(folder, 'source_report.dart');
  writeFileSync(entry, `import 'source_report.dart';\n${imports}\n${main}\n`);
  const defines = pkg.settings['dart-define'].map((define) => `-D${define}`);
  const args = ['--no-dds', '--enable-asserts', ...defines, `--packages=${pkg.config.file}`, entry];
  const outcome = await execute({ program: pkg.sdk.dart, args, cwd: pkg.dir }, limits);
  const hits = outcome.exitCode === 0 ? parseSourceReport(readTextIfPresent(output), pkg) : undefined;
  return hits ?? { reason: describeEnding('Loading them', outcome), output: outputOf(outcome) };
}

async function loadInFlutter(pkg: ReadyPackage, folder: string, imports: string, limits: Limits) {
  const entry = path.join(folder, 'probe_test.dart');
  writeFileSync(entry, `${frameworkImport(pkg)}\n${imports}\nvoid main() => test('loads', () {});\n`);
  const files = [relativePath(pkg.dir, entry)];
  const { tests, fault, hits } = await runStock(pkg, { ...limits, files, coverage: true, unfiltered: true });
  if (hits && !fault && tests.length > 0 && tests.every((test) => test.status === 'passed')) return hits;
  const errors = tests.flatMap((test) => test.errors.map((error) => error.text));
  return fault ?? { reason: 'Loading them failed.', output: errors.join('\n') };
}
