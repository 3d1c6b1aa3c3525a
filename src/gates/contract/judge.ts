import { setHeadLines } from '../../change/head-lines.ts';
import { asOperand, commandLine } from '../../process/command.ts';
import type { CheckReport, ContractResult, CriterionReport, Layer } from '../../report/contract-types.ts';
import { idMaker } from '../../report/finding-id.ts';
import type { Finding, Report, Verdict } from '../../report/types.ts';
import { combine, isRed } from '../../report/verdict.ts';
import type { Run } from '../../run/run.ts';
import { describeError, UserError } from '../../support/errors.ts';
import { relativePath } from '../../support/paths.ts';
import { plural, secondsSince } from '../../support/words.ts';
import { type Check, type Evidence, type Observation, verdictOf } from './checks.ts';
import { comparisonOf, gatherEvidence } from './evidence.ts';
import { approvalOf } from './files.ts';
import { layersOf } from './layers/list.ts';
import type { Contract } from './load.ts';
import { GENERAL } from './schema.ts';

interface Judged {
  criterion: string;
  check: CheckReport;
  findings: Finding[];
  notes: string[];
}

/** `unapproved` says why the contract does not count. None of its checks is made then. */
export async function judgeContract(
  contract: Contract,
  unapproved: string | undefined,
  report: Report,
  run: Run,
): Promise<ContractResult> {
  const since = performance.now();
  const comparison = await comparisonOf(run);
  const change = 'change' in comparison ? comparison.change : undefined;
  const evidence = await gatherEvidence(run, report, comparison);
  const { judged, layers } = await runLayers(contract, evidence, unapproved && 'It is not approved.');

  const criteria = criteriaOf(contract, judged);
  const findings = judged.flatMap((each) => each.findings);
  const doubts = [
    ...(unapproved ? [unapproved] : []),
    ...judged.flatMap(({ check }) => (/^(undetermined|fail)$/.test(check.verdict) && check.reason) || []),
    ...criteria
      .filter(({ verdict }) => verdict === 'not-applicable')
      .map(({ id }) => `No check of ${id} had anything to measure. Give it one that has.`),
  ];
  const verdict = combine([...layers.map((layer) => layer.verdict), ...doubts.map(() => 'blocked' as const)]);
  const own = [contract.file, approvalOf(contract.file)];
  const filesInChange = own.filter((file) => change?.files.some(({ path }) => path === file));
  const notes = [
    ...filesInChange.map((file) => `${file} is part of the change that it judges. Review it with the code.`),
    ...('isPinned' in comparison && comparison.isPinned
      ? [`The base is the pinned baseline, ${comparison.change.base.slice(0, 12)}.`]
      : []),
    ...new Set(judged.flatMap((each) => each.notes)),
  ];
  if (change?.mergedHead) {
    // The gates' own findings meet the same error, and the report warns of it.
    await setHeadLines(findings, change.mergedHead, run).catch((error) => {
      if (!(error instanceof UserError)) throw error;
    });
  }

  const asked = criteria.filter(({ id }) => id !== GENERAL);
  const stop = layers.find((layer) => isRed(layer.verdict));
  const observed = [
    `${asked.filter((each) => each.verdict === 'pass').length} of ${plural(asked.length, 'criterion', 'criteria')} met`,
    unapproved ? 'not approved' : stop && `stopped at ${stop.name}`,
    filesInChange.length > 0 && 'the contract or its approval is part of this change',
  ];
  const folder = asOperand(relativePath(run.repository.root, run.repository.dir));
  const words = ['green-gate', 'check', folder, '--contract', contract.file];
  return {
    verdict,
    reason: [...new Set(doubts)].join('\n') || undefined,
    observed: observed.filter(Boolean).join(', '),
    ...{ findings, notes, layers, criteria, filesInChange },
    file: contract.file,
    title: contract.terms.title,
    approved: !unapproved,
    base: change?.base,
    command: commandLine('.', [...words, ...(change ? ['--base', change.base] : [])]),
    seconds: secondsSince(since),
  };
}

/** Every check of a layer is made, one at a time. After a red layer, or with an `obstacle`, none is. */
async function runLayers(contract: Contract, evidence: Evidence, obstacle: string | undefined) {
  const record = recorder(contract);
  const judged: Judged[] = [];
  const layers: NonNullable<ContractResult['layers']> = [];
  let stopped = obstacle;
  for (const { name, checks } of layersOf(contract, evidence.run.configuration.settings)) {
    const results: Judged[] = [];
    for (const check of checks) {
      const observation = stopped
        ? { doubt: stopped }
        : await check.observe(evidence).catch((error) => ({ doubt: describeError(error) }));
      results.push(record(name, check, observation, stopped ? 'blocked' : verdictOf(observation)));
    }
    const verdict = together(results.map(({ check }) => check.verdict));
    judged.push(...results);
    layers.push({ name, verdict });
    if (isRed(verdict)) stopped ??= `The ${name} layer is not green.`;
  }
  return { judged, layers };
}

function recorder(contract: Contract) {
  const idOf = idMaker('contract');
  return (layer: Layer, check: Check, observation: Observation, verdict: Verdict): Judged => {
    const { criterion, claim, rule = criterion } = check;
    const ownLine = contract.lineOf(check.address);
    const lead = criterion === GENERAL ? '' : `${criterion}: `;
    const findings = (observation.sightings ?? []).map(({ identity = '', tolerated, ...seen }): Finding => {
      const { file = contract.file, line = seen.file ? 1 : ownLine } = seen;
      return {
        ...seen,
        id: idOf(file, layer, criterion, claim, identity),
        fingerprint: `${layer}:${rule} @ ${file}:${line}`,
        severity: !tolerated ? 'error' : seen.status === 'existing' ? 'info' : 'warning',
        blocking: !tolerated,
        file,
        line,
        message: lead + seen.message,
      };
    });
    const reason = observation.doubt ?? observation.idle;
    const ids = findings.map(({ id }) => id);
    return {
      criterion,
      check: { layer, claim, line: ownLine, verdict, reason, findings: ids },
      findings,
      notes: observation.notes ?? [],
    };
  };
}

function criteriaOf({ terms }: Contract, judged: Judged[]): CriterionReport[] {
  return [...terms.criteria, { id: GENERAL, text: 'The change as a whole' }].map(({ id, text }) => {
    const checks = judged.filter(({ criterion }) => criterion === `${id}`).map(({ check }) => check);
    return { id: `${id}`, text, verdict: together(checks.map(({ verdict }) => verdict)), checks };
  });
}

/** As `combine`, but what only waits for an earlier layer is `blocked`. */
function together(verdicts: Verdict[]): Verdict {
  const made = combine(verdicts.filter((verdict) => verdict !== 'blocked'));
  return !isRed(made) && verdicts.includes('blocked') ? 'blocked' : made;
}
