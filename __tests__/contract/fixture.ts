import { expect } from '@jest/globals';
import { stringify } from 'yaml';
import { approve } from '../../src/gates/contract/approval.ts';
import { loadContract } from '../../src/gates/contract/load.ts';
import { check } from '../support/bundle.ts';
import { createRepository } from '../support/repository.ts';

export const bare = (name) => `name: ${name}\nenvironment:\n  sdk: ^3.7.0\n`;

/** A repository whose `main` is the base. Its one gate is the quickest, and only in the root package. */
export function repositoryWith(files) {
  return createRepository({
    'pubspec.yaml': bare('app'),
    'green-gate.yaml': 'gates: [format]\nonly: [app]\ngenerated: [lib]\n',
    'bin/app.dart': 'void main() {}\n',
    'lib/app.dart': '',
    ...files,
  });
}

/** Writes and approves a contract with one criterion, AC1, AC2 and so on, for each set of checks. */
export function giveContract(repository, criteria, top = {}) {
  const terms = {
    version: 1,
    title: 'T-1',
    commands: ['exit 0'],
    ...top,
    criteria: criteria.map((checks, index) => ({ id: `AC${index + 1}`, text: 'It works.', ...checks })),
  };
  repository.write({ 'contract.yaml': stringify(terms) });
  approve(loadContract(repository.root, `${repository.root}/contract.yaml`));
}

/** `outcomes` has, for each criterion, its verdict and then all that was said of it. */
export async function judge(repository, criteria, { top, args = ['--base', 'main'] } = {}) {
  giveContract(repository, criteria, top);
  const { exitCode, report } = await check(repository.root, ['--contract', 'contract.yaml', ...args]);
  const { contract } = report;
  const told = ({ reason, findings }) => [
    reason,
    ...contract.findings
      .filter(({ id }) => findings.includes(id))
      .map(({ fingerprint, message }) => `${fingerprint} ${message}`),
  ];
  return {
    exitCode,
    report,
    contract,
    layers: Object.fromEntries(contract.layers.map(({ name, verdict }) => [name, verdict])),
    outcomes: contract.criteria.map(({ verdict, checks }) =>
      [verdict, ...checks.flatMap(told)].filter(Boolean).join(' | '),
    ),
  };
}

/** Judges all the rows in one run, each as a criterion. */
export async function expectOutcomes(repository, rows, options) {
  const result = await judge(
    repository,
    rows.map(([checks]) => checks),
    options,
  );
  expect(result.outcomes.slice(0, -1)).toEqual(rows.map(([, told]) => expect.stringMatching(told)));
  return result;
}
