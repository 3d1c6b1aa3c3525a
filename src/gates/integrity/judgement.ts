import { findBase } from '../../change/base.ts';
import { type Change, changeOf, changeSince } from '../../change/change.ts';
import { rerunCommand } from '../../change/rerun.ts';
import type { Finding, GateResult } from '../../report/types.ts';
import { undetermined, judge as verdictOf } from '../../report/verdict.ts';
import type { Run } from '../../run/run.ts';
import { SETTINGS_FILE } from '../../settings/load.ts';
import { groupBy } from '../../support/collections.ts';
import { UserError } from '../../support/errors.ts';
import { listSome, plural, secondsSince } from '../../support/words.ts';
import { loosenedSettings } from './own-settings.ts';
import { scopeOf } from './scope.ts';
import { basename, dirname, isUnder, sidesOf } from './sides.ts';
import { type Doubt, identify, type Weakening } from './weakening.ts';

export interface Judgement {
  isOn(pkg: { path: string }): boolean;
  forPackage(pkg: { path: string }): GateResult;
  /** For our own settings, and for what belongs to no checked package. */
  outside?: GateResult;
}

const YAML = /\.ya?ml$/;
const isOfSettings = ({ kind }: Weakening) => kind === 'settings-loosened' || kind === 'finding-accepted';

export async function judge(run: Run): Promise<Judgement> {
  const since = performance.now();
  const stated = await changeOf(run);
  if ('reason' in stated) return { isOn: () => false, forPackage: () => undetermined(stated.reason) };
  const change = (await changeThatSetsBase(run)) ?? stated;
  const { root } = run.repository;
  const { accepted, timeout } = run.configuration.settings;
  const options = await sidesOf(root, change, YAML);
  const scope = scopeOf(run, options);
  const { found, doubts } = scope.isOnAnywhere
    ? await (await import('./weakenings.ts')).weakeningsOf({ root }, change, { timeout, signal: run.signal })
    : { found: identify(await loosenedSettings(options)), doubts: [] };

  const governs = (file: string) =>
    basename(file) !== SETTINGS_FILE || isUnder(dirname(file), scope.folder) || isUnder(scope.folder, file);
  const relevant = found.filter((each) =>
    isOfSettings(each) ? governs(each.file) : scope.covers(each.file, each.origin),
  );
  const shown = relevant
    // An entry that accepts one of these findings is shown with that finding.
    .filter(
      ({ kind, message }) =>
        kind !== 'finding-accepted' || !relevant.some(({ id }) => message.includes(`\`${id}\``)),
    )
    .map((each): Weakening => {
      if (Object.hasOwn(accepted, each.id))
        return { ...each, blocking: false, severity: 'info', accepted: accepted[each.id] };
      return scope.isOnAnywhere && each.kind !== 'finding-accepted'
        ? each
        : { ...each, blocking: false, severity: 'warning' };
    });
  const findingsIn = groupBy(shown, (each) => (isOfSettings(each) ? undefined : scope.reporterOf(each.file)));
  const doubtsIn = groupBy(
    doubts.filter(({ file }) => scope.covers(file)),
    ({ file }) => scope.reporterOf(file),
  );
  // A `--gates` of our own would hold for both sides, and hide a change to that very setting.
  const givenGates = scope.overrides.gates ?? [];
  const seconds = secondsSince(since);
  const resultOf = (path?: string) => ({
    ...resultFrom(findingsIn.get(path) ?? [], doubtsIn.get(path) ?? []),
    command: rerunCommand(run, path === undefined ? givenGates : ['integrity'], change.base),
    seconds,
  });
  const outside = findingsIn.has(undefined) || doubtsIn.has(undefined) ? resultOf() : undefined;
  const reason = 'The integrity gate is off, so this is only shown.';
  return {
    isOn: ({ path }) => scope.isOnFor(path),
    forPackage: ({ path }) => resultOf(path),
    outside:
      outside && !scope.isOnAnywhere
        ? { ...outside, verdict: 'not-applicable', reason, notes: undefined }
        : outside,
  };
}

/** A change that sets `base` could choose one that hides it. Then it is judged from the event's own base. */
async function changeThatSetsBase({
  repository,
  configuration,
  baseHint,
  signal,
}: Run): Promise<Change | undefined> {
  if (!configuration.settings.base || !(baseHint?.commit || baseHint?.target)) return undefined;
  try {
    const change = await changeSince(
      repository,
      (await findBase(repository, undefined, baseHint, signal)).commit,
      signal,
    );
    const loosened = await loosenedSettings(await sidesOf(repository.root, change, YAML));
    return loosened.some(({ identity }) => identity[0] === 'base') ? change : undefined;
  } catch (error) {
    // An event without a usable base is what the setting is for.
    if (error instanceof UserError) return undefined;
    throw error;
  }
}

function resultFrom(findings: Finding[], doubts: Doubt[]): GateResult {
  const reasons = [...new Set(doubts.map(({ reason }) => reason))];
  const accepted = findings.filter((each) => each.accepted).length;
  const counted =
    findings.length > 0
      ? plural(findings.length, 'weakening')
      : doubts.length > 0
        ? undefined
        : 'nothing weakened';
  const advice = `To accept a finding, add \`<its id>: <the reason>\` under \`accepted\` in ${SETTINGS_FILE}.`;
  return {
    ...verdictOf(findings, reasons.length > 0 ? listSome(reasons) : undefined),
    observed: accepted > 0 ? `${counted}, ${accepted} accepted` : counted,
    findings,
    notes: findings.some(({ blocking }) => blocking) ? [advice] : undefined,
  };
}
