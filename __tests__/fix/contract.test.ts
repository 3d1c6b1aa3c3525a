import { expect, test } from '@jest/globals';
import { cli } from '../support/bundle.ts';
import { ADD, cart, fix, scriptedFixer } from './support.ts';

const FLAGS = ['--gates=format', '--contract=ticket.json', '--base=HEAD'];
const NAMES = ['a', 'b', 'c', 'd'];

/** Each criterion asks for a call of its own in `lib/`. */
async function ticket() {
  const criteria = NAMES.map((id) => ({
    id,
    text: `Calls ${id}`,
    patterns: [{ require: `${id}($A)`, in: ['lib'], example: `void f() { ${id}(1); }` }],
  }));
  const contract = { version: 1, title: 'Calls', commands: [{ gate: 'format' }], criteria };
  const repository = cart({ 'ticket.json': JSON.stringify(contract) });
  await cli(repository.root, ['contract', 'approve', 'ticket.json']);
  repository.commit();
  return repository;
}

const calling = (count) => ({
  write: {
    'lib/cart.dart': `${ADD}void run(){${NAMES.slice(0, count)
      .map((id) => `${id}(1);`)
      .join('')}}\n`,
  },
});

test.each([
  ['is met, once the built-in fixes have tidied each edit', [calling(2), calling(4)], undefined, 2],
  ['gets three rounds, whatever max-rounds says', [1, 2, 3, 4].map(calling), 'budget', 3],
  ['stops on the same failing set twice', [calling(1), calling(1), calling(4)], 'no-progress', 2],
  ['may not lose its approval', [{ write: { 'ticket.json.approval': null } }], 'forbidden-fix', 1],
  ['may not be edited', [{ write: { 'ticket.json': '{}' } }], 'forbidden-fix', 1],
])('a contract %s', async (_, steps, stop, rounds) => {
  const fixer = scriptedFixer(...steps);
  const { loop, report } = await fix(await ticket(), fixer, [...FLAGS, '--max-rounds=9']);
  expect([loop.stop, fixer.calls().length]).toEqual([stop, rounds]);
  expect(loop.targets.find(({ name }) => name === 'contract')).toMatchObject({ rounds, maxRounds: 3 });
  expect(report.contract.verdict).toBe(stop ? 'fail' : 'pass');
});
