import { existsSync } from 'node:fs';
import path from 'node:path';
import { closest } from 'fastest-levenshtein';
import { importFile } from '../../dart/host/sources.ts';
import { frameworkImport } from '../../dart/test/command.ts';
import type { TestCase } from '../../dart/test/events.ts';
import { groupBy } from '../../support/collections.ts';
import { readText } from '../../support/files.ts';
import { testsIn } from '../../syntax/tests.ts';
import type { Runner } from './attempt.ts';
import type { Computed } from './new-tests.ts';
import type { Stage } from './stage.ts';

const OURS = 'green-gate lists';
/** A group cannot wait for an asynchronous `main`, whose tests therefore end in a set-up of ours. */
const LISTER = `
Future<void> main() async {
  final dynamic declare = old.main;
  test('${OURS}', () {});
  if (declare is! Future<void> Function()) return group('${OURS}', () { declare(); }, skip: true);
  setUp(() => throw '${OURS}');
  await declare();
}`;
/** Beyond this many comparisons, the names that vanished were all changed by one edit. */
const MOST_PAIRS = 1_000_000;

/**
 * Tells which tests with computed names are new, such as a new row of a table. It loads the base's test files
 * in a skipped group, so that the runner names their tests without running them. `unlisted` are the
 * files that did not load.
 */
export async function newAmong(computed: Computed[], ran: TestCase[], stage: Stage, runner: Runner) {
  const found = { tests: [] as TestCase[], unlisted: [] as string[] };
  const files = [...groupBy(computed, ({ test }) => test.file)].map(([file, candidates]) => ({
    file,
    candidates,
    old: stage.place(candidates[0]?.oldFile ?? ''),
    lister: file.replace(/\.dart$/, '.names.dart'),
  }));
  const listable = files.filter(
    ({ old, candidates }) => existsSync(old) && candidates[0]?.test.platform === 'vm',
  );
  for (const { old, lister } of listable) {
    stage.write(
      path.join(stage.pkg.dir, lister),
      [frameworkImport(stage.pkg), importFile(old, 'old'), LISTER].join('\n'),
    );
  }
  const [listers, like] = [listable.map(({ lister }) => lister), listable.map(({ file }) => file)];
  const listed = groupBy(
    listers.length > 0 ? (await runner.runOwn(stage.pkg, listers, like)).tests : [],
    (test) => test.file,
  );
  const namesNow = groupBy(ran, (test) => test.file);

  for (const { file, candidates, old, lister } of files) {
    const names = new Set(
      listed.get(lister)?.flatMap(({ kind, name }) => (kind === 'test' ? name.replace(`${OURS} `, '') : [])),
    );
    if (!names.delete(OURS)) {
      found.tests.push(...candidates.flatMap(({ test, isDeclarationNew }) => (isDeclarationNew ? test : [])));
      if (like.includes(file)) found.unlisted.push(file);
      continue;
    }
    const appeared = candidates.filter(({ test }) => !names.has(test.name));
    // Tests with plain names were matched by their text.
    for (const { fullName = '' } of testsIn(readText(old)).tests) names.delete(fullName);
    for (const { name } of namesNow.get(file) ?? []) names.delete(name);
    const renamed = renamedAmong(
      appeared.flatMap(({ test, isDeclarationNew }) => (isDeclarationNew ? [] : test.name)),
      [...names],
    );
    found.tests.push(...appeared.flatMap(({ test }) => (renamed.has(test.name) ? [] : test)));
  }
  return found;
}

/** Each name that vanished accounts for the most alike of those that appeared. */
function renamedAmong(appeared: string[], vanished: string[]): Set<string> {
  if (vanished.length >= appeared.length || vanished.length * appeared.length > MOST_PAIRS)
    return new Set(appeared.slice(0, vanished.length));
  const left = new Set(appeared);
  for (const name of vanished) left.delete(closest(name, [...left]));
  return new Set(appeared.filter((name) => !left.has(name)));
}
