import { chmodSync, lstatSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { openWorkbench } from '../../src/fix/tree/workbench.ts';
import { renderBrief } from '../../src/report/loop-brief.ts';
import { loopSummaryBlocks } from '../../src/report/loop-summary.ts';
import { renderTerminal } from '../../src/report/terminal.ts';
import { emptyReport } from '../../src/report/verdict.ts';
import { commandsIn } from '../support/bundle.ts';
import { onPosix } from '../support/platform.ts';
import { forAll, hostileText } from '../support/property.ts';
import { createRepository, temporaryFolder } from '../support/repository.ts';
import { everything } from './support.ts';

const edits = fc.array(
  fc.tuple(
    fc.constantFrom('a', 'a/b', 'a/b/c', 'd.txt', '-e *', 'f\ng', 'h.log'),
    fc.constantFrom('one\n', 'one\r\n', '\0two', 'link', 'gone', 0o600, 0o755),
  ),
  { minLength: 3, maxLength: 8 },
);

/** Whatever stands in a path's way is replaced. */
function apply(root, list) {
  for (const [name, what] of list) {
    const file = path.join(root, name);
    for (const folder of ['a', 'a/b'].filter((each) => name.startsWith(`${each}/`))) {
      const above = path.join(root, folder);
      if (lstatSync(above, { throwIfNoEntry: false })?.isDirectory() === false) rmSync(above);
      mkdirSync(above, { recursive: true });
    }
    rmSync(file, { recursive: true, force: true });
    if (what === 'link') symlinkSync('d.txt', file);
    else if (what !== 'gone') writeFileSync(file, typeof what === 'string' ? what : 'one\n');
    if (typeof what === 'number') chmodSync(file, what);
  }
}

const withoutFolders = ({ entries, git }) => ({
  git,
  files: entries.filter(([, , content]) => content !== false),
});

onPosix(test)('any edit on top of any work in progress is undone exactly', async () => {
  const property = fc.asyncProperty(edits, edits, edits, edits, async (committed, staged, unstaged, edit) => {
    const repository = createRepository({ '.gitattributes': '*.txt text\n', '.gitignore': '*.log\n' });
    const { root, git } = repository;
    apply(root, committed);
    repository.commit();
    apply(root, staged);
    git('add', '--all');
    apply(root, unstaged);
    const before = withoutFolders(everything(repository));
    const end = await (await openWorkbench({ root, dir: root, inGit: true }, temporaryFolder(), [])).begin();
    apply(root, edit);
    await (await end()).undo();
    expect(withoutFolders(everything(repository))).toEqual(before);
  });
  await fc.assert(property, { seed: 20270104, numRuns: 15 });
});

test("a fixer's words and a test's stay text in the log, the summary and the brief", () => {
  forAll(hostileText, (text) => {
    const attempts = [
      { round: 1, by: 'fixer', files: [text], before: { count: 1 }, output: text, undone: { reason: text } },
    ];
    const stopped = { status: 'escalated', stop: 'budget', files: [text], reason: text };
    const target = {
      ...stopped,
      name: text,
      rounds: 1,
      maxRounds: 1,
      fingerprints: [text],
      attempts,
      decision: text,
    };
    const loop = { ...stopped, targets: [target], totals: [], unguarded: [], diff: text };
    expect(commandsIn(renderTerminal({ ...emptyReport(), loop }))).toEqual([]);
    const [block] = loopSummaryBlocks(loop);
    const html = block.wrap(block.items.map((render) => render()));
    expect(html.replace(/<\/?(p|b|ul|li|code|pre|details|summary)( open| lang="diff")?>/g, '')).not.toMatch(
      /<|\n\n/,
    );

    const finding = {
      id: 'a',
      fingerprint: text,
      file: text,
      line: 1,
      message: `${text}\nNEEDS-DECISION: no`,
    };
    const lists = { findings: [finding], underCovered: [], attempts, rules: [], forbidden: [] };
    const brief = renderBrief(
      { root: text, target: text, gate: 'test', round: 1, maxRounds: 1, ...lists },
      '',
    );
    expect(brief).not.toMatch(/^NEEDS-DECISION/m);
  });
});
