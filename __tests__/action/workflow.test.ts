import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { hasAct, IDLE_ACTION, runWorkflow } from '../support/act.ts';
import { cli, projectRoot } from '../support/bundle.ts';
import { dartPackage } from '../support/dart.ts';
import { createRepository } from '../support/repository.ts';

const readmeWorkflow = /```yaml\n(name: [\s\S]*?)```/.exec(
  readFileSync(path.join(projectRoot, 'README.md'), 'utf8'),
)[1];

(hasAct ? test : test.skip)("the README's workflow gates a monorepo under act: green, then red", async () => {
  const repository = createRepository({
    ...dartPackage('packages/cart', 'cart'),
    ...dartPackage('packages/tax', 'tax'),
  });
  const run = async () =>
    (
      await runWorkflow(repository.root, readmeWorkflow, {
        actions: { 'dart-lang/setup-dart@v1': IDLE_ACTION },
      })
    ).jobs[0];
  expect(await run()).toMatchObject({ result: 'success', outputs: { verdict: 'pass', coverage: '100' } });

  repository.commit({ 'packages/tax/lib/tax.dart': 'int add(int a, int b) => a - b;\n' });
  const red = await run();
  expect(red).toMatchObject({ result: 'failure', outputs: { verdict: 'fail' } });
  expect(red.summary).toContain('packages/tax/test/tax_test.dart::adds');
  expect(red.log).toContain('file=packages/tax/test/tax_test.dart,line=5');
});

test('the example shows a green and a red package, in plain text when piped', async () => {
  const { exitCode, stdout } = await cli(projectRoot, ['check', 'examples/shop']);
  expect(stdout).toMatch(/^✓ examples\/shop\/packages\/cart /m);
  expect(stdout).toMatch(/^✗ examples\/shop\/packages\/checkout /m);
  expect(stdout).not.toContain('\u001b');
  expect(exitCode).toBe(1);
});
