import { changeSince } from '../../src/change/change.ts';
import { weakeningsOf } from '../../src/gates/integrity/weakenings.ts';
import { createRepository } from '../support/repository.ts';

export const PUBSPEC = 'name: shop\nenvironment:\n  sdk: ^3.6.0\n';

export const suite = (body, rest = '') =>
  `import 'package:test/test.dart';\n${rest}\nvoid main() {\n${body}\n}\n`;

/** Commits `base` in a real repository, lays `head` over it, and judges the difference. */
export async function judge(base, head) {
  const repository = createRepository({ 'pubspec.yaml': PUBSPEC, ...base });
  repository.write(head);
  return weakeningsOf(repository, await changeSince(repository, repository.git('rev-parse', 'HEAD')));
}

/** The kinds of the findings, and `doubt` for each file that could not be judged. */
export async function kinds(base, head) {
  const { found, doubts } = await judge(base, head);
  return [...found.map(({ kind }) => kind), ...doubts.map(() => 'doubt')];
}
