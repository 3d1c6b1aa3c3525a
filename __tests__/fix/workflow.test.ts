import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { jobEnvironment, pullRequest } from '../pull-request/publisher.ts';
import { startServer } from '../pull-request/server.ts';
import { ACTION, hasAct, runWorkflow } from '../support/act.ts';
import { action } from '../support/bundle.ts';
import { ADD, BROKEN, cart, scriptedFixer } from './support.ts';

const LIB = 'lib/cart.dart';

test("neither a fixer's words nor its patch reach GitHub's API or the SARIF file", async () => {
  const server = await startServer();
  const unused = (name) => `void ${name}() {\n  final local = 1;\n}\n`;
  // More findings than the step can annotate, so that a check run is sent as well as the comment.
  const repository = cart({ [LIB]: ADD + [...'abcdefghijkl'].map(unused).join('') });
  const fixer = scriptedFixer({
    write: { [LIB]: `${ADD}void f() {\n  final canaryPatch = 1;\n}\n`, 'canary-file.txt': '' },
    print: 'canary-output\nNEEDS-DECISION: canary-question',
  });
  const { outputs, report, summary } = await action(
    repository.root,
    { fix: true, fixer: fixer.command, gates: 'analyze', comment: true, cache: false },
    {
      env: jobEnvironment(server),
      eventName: 'pull_request',
      event: pullRequest({ head: repository.git('rev-parse', 'HEAD') }),
    },
  );
  for (const word of ['canaryPatch', 'canary-file', 'canary-output', 'canary-question'])
    expect(JSON.stringify(report.loop)).toContain(word);
  expect(summary).toContain('canaryPatch');
  expect([server.comments.length, server.checkRuns.length]).toEqual([1, 1]);
  for (const sent of [JSON.stringify(server.requests), readFileSync(outputs.sarif, 'utf8')]) {
    expect(sent).toContain('unused_local_variable');
    expect(sent).not.toMatch(/canary|diff --git|fixer\.cjs/);
  }
});

(hasAct ? test : test.skip)(
  'under act the job stays red, and a later step gets the commit and the patch',
  async () => {
    const repository = cart({ [LIB]: BROKEN });
    const fixer = scriptedFixer({ write: { [LIB]: 'int add(int a,int b)=>a+b;\n' } });
    const workflow = `
on: push
jobs:
  gate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - id: gate
        uses: ${ACTION}
        with: { fix: true, cache: false, fixer: ${JSON.stringify(fixer.command)} }
      - if: failure()
        env: { PATCH: '\${{ steps.gate.outputs.patch }}' }
        run: echo "before $(cat ${LIB})"; git apply "$PATCH"; echo "after $(cat ${LIB})"
`;
    const [job] = (await runWorkflow(repository.root, workflow)).jobs;
    expect(job).toMatchObject({ result: 'failure', outputs: { verdict: 'fail', 'fix-status': 'green' } });
    expect(job.summary).toMatch(/Fix loop: green[\s\S]*diff --git a\/lib\/cart.dart/);
    expect(job.log).toContain(`before ${BROKEN}after ${ADD}`);
  },
);
