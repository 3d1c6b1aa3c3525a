import type { ContractResult } from '../../report/contract-types.ts';
import { idMaker } from '../../report/finding-id.ts';
import type { Plan } from '../../report/types.ts';
import { undetermined } from '../../report/verdict.ts';
import type { Target } from '../../run/check.ts';
import { describeError } from '../../support/errors.ts';
import { whyUnapproved } from './approval.ts';
import { locateContract } from './files.ts';
import type { ContractGate } from './gate.ts';
import { judgeContract } from './judge.ts';
import { layersOf } from './layers/list.ts';
import { type Contract, InvalidContract, loadContract } from './load.ts';

function contractOf(target: Target): Contract {
  return loadContract(target.repository.root, locateContract(target) ?? '');
}

export function open(target: Target): ContractGate {
  let contract: Contract;
  try {
    contract = contractOf(target);
  } catch (error) {
    if (!(error instanceof InvalidContract)) throw error;
    const reason = `No gate ran, because the contract is invalid.\n${error.message}`;
    return { refusal: { reason, contract: invalidResult(error) }, judge: async (report) => report };
  }
  const unapproved = whyUnapproved(contract);
  return {
    judge: async (report, run) => ({
      ...report,
      contract: await judgeContract(contract, unapproved, report, run).catch((error) => ({
        ...undetermined(describeError(error)),
        file: contract.file,
      })),
    }),
  };
}

function invalidResult({ file, problems }: InvalidContract): ContractResult {
  const idOf = idMaker('contract');
  const findings = problems.map(({ line, cause }) => ({
    id: idOf(file, 'invalid', cause),
    fingerprint: `contract:invalid @ ${file}:${line}`,
    severity: 'error' as const,
    blocking: true,
    file,
    line,
    message: cause,
  }));
  return { ...undetermined(`${file} is invalid. Correct it.`), observed: 'invalid', file, findings };
}

/** What `--plan` shows. Throws if the contract is invalid. */
export function planContract(target: Target): Plan['contract'] {
  const contract = contractOf(target);
  const steps = layersOf(contract, target.configuration.settings).map(({ name, checks }) => ({
    step: name,
    commands: checks.map(({ criterion, claim }) => `${criterion}: ${claim}`),
  }));
  return { file: contract.file, steps };
}
