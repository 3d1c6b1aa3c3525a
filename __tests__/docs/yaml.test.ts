import path from 'node:path';
import { expect, test } from '@jest/globals';
import { execa } from 'execa';
import { parse, stringify } from 'yaml';
import { condaTool } from '../../scripts/toolchain.mjs';
import { ACTION_ADDRESS } from '../../src/init/address.ts';
import { loadConfiguration } from '../../src/settings/load.ts';
import { blocksOf, PAGES, read } from '../support/pages.ts';
import { createRepository, temporaryFolder, writeFiles } from '../support/repository.ts';

const actionlint = await condaTool('actionlint', 'actionlint');
if (!actionlint) console.warn("SKIPPED: actionlint is not installed, so the docs' workflows are not linted.");

// The blocks of that page are contracts, which contract/examples.test.ts reads.
const blocks = PAGES.filter((page) => page !== 'docs/contracts.md').flatMap((page) =>
  blocksOf(page, 'yaml').map((text, index) => [`${page}, block ${index + 1}`, text]),
);
const isWorkflow = ([, text]) => /^(jobs|steps):/m.test(text);

/** A block that shows only steps becomes the one job of a workflow. */
function workflowOf(text) {
  const { steps, ...workflow } = parse(text);
  return { on: 'pull_request', jobs: { gate: { 'runs-on': 'ubuntu-latest', steps } }, ...workflow };
}

/** actionlint knows the inputs and outputs of a local action, so ours stands in the repository. */
async function lint(text) {
  const workflow = stringify(workflowOf(text));
  expect(workflow).toContain(`uses: ${ACTION_ADDRESS}\n`);
  const file = path.join('.github', 'workflows', 'docs.yml');
  const { root } = createRepository({
    [file]: workflow.replaceAll(ACTION_ADDRESS, './gate'),
    'gate/action.yml': read('action.yml'),
    'gate/dist/action.mjs': '',
  });
  return (await execa(actionlint, [file], { cwd: root, reject: false, all: true })).all;
}

test.each(blocks.filter((block) => !isWorkflow(block)))('%s is a valid settings file', (_, text) => {
  const root = temporaryFolder();
  writeFiles(root, { 'green-gate.yaml': text });
  const [{ stated }] = loadConfiguration(root, root, {}).sources;
  expect(Object.keys(stated).sort()).toEqual(Object.keys(parse(text)).sort());
});

const linted = actionlint ? test : test.skip;

linted.each(blocks.filter(isWorkflow))('%s is a valid workflow', async (_, text) => {
  expect(await lint(text)).toBe('');
});

linted('an input or an output that the action lacks is found', async () => {
  const steps = [
    { uses: ACTION_ADDRESS, id: 'gate', with: { 'max-coverage': 1 } },
    { run: `echo \${{ steps.gate.outputs.mood }}` },
  ];
  expect(await lint(stringify({ steps }))).toMatch(/input "max-coverage".*property "mood"/s);
});
