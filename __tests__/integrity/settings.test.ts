import { describe, expect, test } from '@jest/globals';
import { parseSettings } from '../../src/settings/parse.ts';
import { judge, PUBSPEC } from './judge.ts';

const FILE = 'green-gate.yaml';
const WORKFLOW = '.github/workflows/ci.yml';
const PACKAGES = {
  'apps/a/pubspec.yaml': PUBSPEC,
  'apps/b/pubspec.yaml': PUBSPEC,
  'apps/a/lib/gen/x.dart': '',
};

const messages = async (base, head) =>
  (await judge({ ...PACKAGES, ...base }, head)).found.map(({ message }) => message);
const workflow = (inputs, more = '') => ({
  [WORKFLOW]: `jobs:\n  gate:\n    steps:\n      - uses: actions/checkout@v5\n      - uses: acme/green-gate@v1\n        with: { ${inputs} }\n        ${more}\n`,
});

describe('the settings file', () => {
  test.each([
    ['', 'min-coverage: 80%', '`min-coverage` goes from `100` to `80`.'],
    ['min-patch-coverage: 90', '', '`min-patch-coverage` goes from `90` to unset.'],
    ['fail-on: info', 'fail-on: warning', '`fail-on` goes from `info` to `warning`.'],
    ['fail-on-new: info', null, '`fail-on-new` goes from `info` to unset.'],
    ['', 'complexity-limit: 11', '`complexity-limit` goes from `10` to `11`.'],
    ['', 'gates: [analyze, coverage]', '`gates` drops `format`.'],
    ['', 'generated: [lib/gen]', '`generated` gains `lib/gen`.'],
    [
      'coverage-exclude: [lib/**, "!lib/gen/**"]',
      'coverage-exclude: [lib/**]',
      '`coverage-exclude` loses `!lib/gen/**`.',
    ],
    ['', 'exclude: [apps/b]', '`exclude` newly holds back every gate for `apps/b`.'],
    ['', 'exclude: [third_party/**]', '`exclude` gains `third_party/**`.'],
    ['', 'only: [apps/*]', '`only` newly holds back every gate for `.`.'],
    ['exclude-tags: a', 'exclude-tags: a || b', '`exclude-tags` goes from `a` to `a || b`.'],
    ['', 'tags: fast', '`tags` goes from unset to `fast`.'],
    ['', 'test-args: --timeout 2x --name=cart', '`test-args` gains `--name cart`.'],
    ['contract: a.yaml', '', '`contract` goes from `a.yaml` to unset.'],
    [
      '',
      'packages: { apps/*: { min-coverage: 5 } }',
      '`min-coverage` goes from `100` to `5` for `apps/a`, `apps/b`.',
    ],
    ['gone: 1\nfail-on: info', '', '`fail-on` goes from `info` to `warning`.'],
    ['', 'accepted: { abc123abc123: Agreed }', '`accepted` gains `abc123abc123`: Agreed.'],
  ])('from %j to %j', async (base, head, message) => {
    expect(await messages({ [FILE]: base }, { [FILE]: head })).toEqual([message]);
  });

  test.each([
    ['min-coverage: 80', 'min-coverage: 90\nfail-on: info\njobs: 2'],
    ['min-coverage: 80', 'packages: { "**": { min-coverage: 80 } }'],
    ['gates: [test, coverage]', 'gates: coverage'],
    ['exclude: [apps/**]', 'exclude: [apps/a]'],
    ['exclude-tags: a || b', 'exclude-tags: b'],
  ])('from %j to %j loosens nothing', async (base, head) => {
    expect(await messages({ [FILE]: base }, { [FILE]: head })).toEqual([]);
  });

  test('a finding is on the line of its key', async () => {
    const { found } = await judge(
      { [FILE]: '' },
      { [FILE]: '# min-coverage\r\njobs: 2\r\nmin-coverage: 5\r\n' },
    );
    expect(found).toMatchObject([{ fingerprint: `settings-loosened @ ${FILE}:3` }]);
  });
});

describe('a workflow', () => {
  test.each([
    [workflow('min-coverage: 80'), '`min-coverage` goes from `90` to `80`.'],
    [
      workflow(`min-coverage: '$\{{ vars.LEAST }}'`),
      `\`min-coverage\` is now \`$\{{ vars.LEAST }}\`, which may be looser.`,
    ],
    [
      workflow('min-coverage: 90, working-directory: apps/a'),
      '`working-directory` goes from `.` to `apps/a`.',
    ],
    [
      workflow('min-coverage: 90', 'continue-on-error: true'),
      '`continue-on-error` now keeps a red result from failing the job.',
    ],
    [{ [WORKFLOW]: null }, '`jobs.gate` no longer runs Green Gate.'],
  ])('that loosens its step: %#', async (head, message) => {
    expect(await messages(workflow('min-coverage: 90'), head)).toEqual([message]);
  });

  test('may hand a setting to the file, and be renamed', async () => {
    const base = workflow('min-coverage: 90');
    expect(await messages(base, { ...workflow(''), [FILE]: 'min-coverage: 90' })).toEqual([]);
    expect(await messages(base, { [WORKFLOW]: null, '.github/workflows/gate.yaml': base[WORKFLOW] })).toEqual(
      [],
    );
    expect(await messages(base, { ...workflow(''), [FILE]: 'min-coverage: 70' })).toEqual([
      '`min-coverage` goes from `90` to `70`.',
    ]);
  });

  test('that first brings the action loosens nothing, and a second one hides nothing', async () => {
    expect(await messages({}, { ...workflow(''), [FILE]: 'min-coverage: 60' })).toEqual([]);
    const second = {
      '.github/workflows/more.yml': workflow('jobs: 1')[WORKFLOW],
      [FILE]: 'min-coverage: 60',
    };
    expect(await messages(workflow(''), second)).toEqual(['`min-coverage` goes from `100` to `60`.']);
  });
});

describe('accepted', () => {
  test.each([
    [{ a1: 'Why' }],
    [[{ a1: 'Why' }]],
    [[{ id: 'a1', reason: 'Why' }]],
    ['a1: Why'],
    ['- a1: Why\r\n'],
  ])('may be written as %j', (accepted) => {
    expect(parseSettings({ accepted }, FILE)).toEqual({ accepted: { a1: 'Why' } });
  });

  test.each([[{ a1: null }], [{ a1: ' ' }], [['a1']], ['a1']])(
    'needs a reason, which %j lacks',
    (accepted) => {
      expect(() => parseSettings({ accepted }, FILE)).toThrow(/accepted.*the reason/);
    },
  );
});
