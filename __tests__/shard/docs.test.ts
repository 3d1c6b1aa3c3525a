import path from 'node:path';
import { expect, test } from '@jest/globals';
import { execa } from 'execa';
import { check, cleanEnvironment, cliPath } from '../support/bundle.ts';
import { dartPackage } from '../support/dart.ts';
import { blocksOf, read } from '../support/pages.ts';
import { onPosix } from '../support/platform.ts';
import { createRepository, temporaryFolder, writeFiles } from '../support/repository.ts';
import { expectValid } from './sharding.ts';

onPosix(test)('the commands on the sharding page reach a verdict', async () => {
  const bin = temporaryFolder();
  writeFiles(bin, { 'green-gate': `#!/bin/sh\nexec '${process.execPath}' '${cliPath}' "$@"\n` });
  const { stdout } = await execa('sh', ['-ec', blocksOf('docs/sharding.md', 'sh')[0]], {
    cwd: createRepository(dartPackage('.', 'cart')).root,
    env: cleanEnvironment({ PATH: bin + path.delimiter + process.env.PATH }),
    extendEnv: false,
  });
  expect(stdout).toContain('Green Gate: passed');
});

test("the report page's example fits the schema, as does a report that checked nothing", async () => {
  expectValid(JSON.parse(blocksOf('docs/report.md', 'json')[0]));
  expectValid((await check(temporaryFolder())).report);
});

test('the report page names every field of the run and of a finding', () => {
  const { properties, definitions } = JSON.parse(read('schemas/report.schema.json'));
  const fields = Object.keys({ ...properties, ...definitions.finding.properties });
  expect(fields.filter((name) => !read('docs/report.md').match(`[\`"]${name}[\`"]`))).toEqual([]);
});
