import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { hasAct, IDLE_ACTION, runWorkflow } from '../support/act.ts';
import { projectRoot } from '../support/bundle.ts';
import { createRepository, temporaryFolder, writeFiles } from '../support/repository.ts';

const own = (file) => readFileSync(path.join(projectRoot, file), 'utf8');

/** Pushes `tag` in a small project with a local origin. `gh` only writes down what it is given. */
async function release(tag, files = {}) {
  const tools = temporaryFolder();
  const told = path.join(tools, 'told');
  writeFiles(tools, { gh: `#!/bin/sh\n{ echo "$1 $2 $3"; ls "$4"; cat "$7"; } > '${told}'\n` });
  const origin = createRepository({});
  const project = createRepository({
    'package.json': '{ "name": "green-gate", "version": "1.2.0" }',
    'CHANGELOG.md': '# Changelog\n\n## 1.2.0\n\n- Newer.\n\n## 1.1.0\n\n- Older.\n',
    '.ci/run': '#!/bin/sh\n',
    ...files,
  });
  project.git('remote', 'add', 'origin', origin.root);
  const workflow = own('.github/workflows/release.yml').replace('gh release', `${tools}/gh release`);
  const { exitCode, log } = await runWorkflow(project.root, workflow, {
    event: { ref: `refs/tags/${tag}` },
    actions: { 'actions/setup-node@v6': IDLE_ACTION, 'mamba-org/setup-micromamba@v2': IDLE_ACTION },
  });
  return {
    exitCode,
    log,
    told: existsSync(told) && readFileSync(told, 'utf8'),
    tags: origin.git('tag', '--format=%(refname:short) %(objectname)'),
    commit: project.git('rev-parse', 'HEAD'),
  };
}

(hasAct ? describe : describe.skip)('the release workflow, under act', () => {
  test("publishes the version's notes and package, and moves the major tag", async () => {
    const { exitCode, told, tags, commit } = await release('v1.2.0');
    expect(exitCode).toBe(0);
    expect(told).toMatch(/^release create v1\.2\.0\n.*green-gate-1\.2\.0\.tgz\n+- Newer\.\n+$/);
    expect(tags).toBe(`v1 ${commit}`);
  });

  test.each([
    ['another version', 'v1.3.0', {}, '::error::The tag is v1.3.0'],
    ['no notes', 'v1.2.0', { 'CHANGELOG.md': '## 1.1.0\n\n- Older.\n' }, 'has no section 1.2.0'],
    ['a red check', 'v1.2.0', { '.ci/run': '#!/bin/sh\nexit 7\n' }, 'exit status 7'],
  ])('publishes nothing with %s', async (_, tag, files, words) => {
    const outcome = await release(tag, files);
    expect(outcome).toMatchObject({ exitCode: 1, told: false, tags: '' });
    expect(outcome.log).toContain(words);
  });
});

test('the notices hold the licence of every package in the bundle', () => {
  const notices = own('dist/THIRD-PARTY-NOTICES.txt');
  const bundle = readdirSync(path.join(projectRoot, 'dist'), { recursive: true })
    .filter((file) => file.endsWith('.mjs'))
    .map((file) => own(`dist/${file}`));
  // The bundler heads each module with its path.
  const headings = bundle.flatMap((text) => text.match(/^\/\/ \S*node_modules\/\S+$/gm) ?? []);
  const named = headings.map((line) => /.*node_modules\/((@[^/]+\/)?[^/]+)/.exec(line)[1]);
  expect(named).toContain('zod');
  expect([...new Set(named)].filter((name) => !notices.includes(`=\n${name} `))).toEqual([]);
  expect(notices).toContain(own('node_modules/zod/LICENSE').trim());
});
