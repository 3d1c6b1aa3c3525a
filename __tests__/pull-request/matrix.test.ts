import { expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import { ACTION, hasAct, runWorkflow } from '../support/act.ts';
import { createRepository } from '../support/repository.ts';
import { pullRequest } from './publisher.ts';
import { startServer, TOKEN } from './server.ts';

(hasAct ? test : test.skip)(
  'under act, the jobs of a matrix are told apart with no input to say so',
  async () => {
    const server = await startServer();
    const { root, git } = createRepository({
      'pubspec.yaml': 'name: cart\nenvironment:\n  sdk: ^3.7.0\n',
      'lib/a.dart': 'const one = 1;\n',
    });
    git('remote', 'add', 'origin', 'https://github.example/acme/shop.git');
    const env = { GITHUB_API_URL: server.url, GITHUB_REPOSITORY: 'acme/shop', NO_PROXY: '127.0.0.1' };
    const inputs = { gates: 'format', comment: true, cache: false, 'github-token': TOKEN };
    const steps = [{ uses: 'actions/checkout@v7' }, { uses: ACTION, with: inputs, env }];
    const gate = { 'runs-on': 'ubuntu-latest', strategy: { matrix: { sdk: ['stable', 'beta'] } }, steps };
    const { exitCode } = await runWorkflow(
      root,
      stringify({ name: 'CI', on: 'pull_request', jobs: { gate } }),
      {
        eventName: 'pull_request',
        event: pullRequest({ head: git('rev-parse', 'HEAD') }),
        env,
      },
    );
    const labels = server.comments.map(({ body }) => /CI \/ gate \((\w+)/.exec(body)[1]);
    expect([exitCode, labels.sort()]).toEqual([0, ['beta', 'stable']]);
  },
);
