import { asMap, type YamlMap } from '../support/files.ts';
import { type Habit, isComputed, leave, type Place, type Usage } from './habits.ts';

// The options of a test run have the same names as flags, as keys of very_good.yaml and as inputs of
// very_good_workflows, but for `_` and a few spellings. So one table serves all three.

const SETTINGS: Record<string, Habit['key']> = {
  tags: 'tags',
  'exclude-tags': 'exclude-tags',
  preset: 'preset',
  platform: 'platform',
  concurrency: 'concurrency',
  'test-randomize-ordering-seed': 'ordering-seed',
  'dart-define': 'dart-define',
  'min-coverage': 'min-coverage',
  'exclude-coverage': 'coverage-exclude',
};
const PASSED_ON = /^(run-skipped|timeout|flavor|dart-define-from-file|compiler|enable-experiment)$/;
/** These change how a run looks or how fast it is, and not what passes. */
const HARMLESS =
  /^(no-)?(coverage(-path|-package)?|branch-coverage|(file-)?reporter|machine|pub|color|verbose(-trace)?|chain-stack-traces|optimization|show-uncovered|fail-fast|recursive|collect-coverage-from)$/;

/** Turns the options of one test run into settings. `shown` names the run if it has to stay a step of its own. */
export function testUsage(stated: YamlMap, place: Place, shown: string): Usage {
  const habits: Habit[] = [];
  const passedOn: string[] = [];
  const add = (key: Habit['key'], value: unknown) => habits.push({ key, value, source: place.source });
  const { platform, paths, ...options } = stated;
  for (const [name, value] of Object.entries(options)) {
    const key = SETTINGS[name];
    if (HARMLESS.test(name) || value === '' || value === null || value === undefined) continue;
    if (isComputed(value))
      leave(place, `\`${name}\` is computed by the workflow. Give it to the action as an input.`);
    else if (key) add(key, key === 'dart-define' || !Array.isArray(value) ? value : joined(key, value));
    else if (PASSED_ON.test(name)) passedOn.push(...asArguments(name, value));
    else if (isNoDifference(name, value)) continue;
    else leave(place, whyNot(name));
  }
  if (passedOn.length > 0) add('test-args', passedOn);

  const platforms = [platform ?? []]
    .flat()
    .flatMap((each) => String(each).split(','))
    .filter(Boolean);
  const others = platforms.filter((each) => each !== 'vm');
  const isOffVm = others.length > 0 && !platforms.includes('vm');
  if (isOffVm && !isComputed(others)) add('platform', others);
  else if (others.length > 0)
    leave(
      place,
      `Tests also run on ${others.join(', ')}. Add that to \`platform\` where the browser is installed.`,
    );
  const isPart = [paths ?? []].flat().some((each) => !/^(\.\/)?(test|\.)\/?$/.test(String(each)));
  const selects = ['tags', 'name', 'plain-name'].some((name) => name in options);
  // From the gravest to the mildest.
  const limits = [isPart, isOffVm, selects, 'preset' in options || 'exclude-tags' in options];
  return {
    folder: place.folder,
    reachesDown: options.recursive === true,
    habits: isPart ? [] : habits,
    testRun: {
      source: place.source,
      shown,
      narrowness: limits.reduce((rank, holds) => rank * 2 + Number(holds), 0),
    },
  };
}

/** A repeated flag means what the runner makes of it. */
function joined(key: Habit['key'], values: unknown[]): unknown {
  if (values.length === 1 || /^(concurrency|ordering-seed|min-coverage)$/.test(key)) return values.at(-1);
  if (key === 'tags' || key === 'exclude-tags')
    return values.map((each) => `(${each})`).join(key === 'tags' ? ' && ' : ' || ');
  return values.join('\n');
}

function asArguments(name: string, value: unknown): string[] {
  if (/^(true|false)$/.test(String(value))) return String(value) === 'true' ? [`--${name}`] : [];
  // very_good counts a timeout in seconds, and the runners want the unit.
  const spelt = (each: unknown) => (name === 'timeout' && /^\d+$/.test(String(each)) ? `${each}s` : each);
  return [value].flat().map((each) => `--${name}=${spelt(each)}`);
}

function isNoDifference(name: string, value: unknown): boolean {
  if (name === 'report-on') return /^lib\/?$/.test(String(value));
  return String(value) === (name === 'check-ignore' ? 'true' : 'false');
}

function whyNot(name: string): string {
  if (name === 'report-on') return '`report-on` has no setting: coverage is of lib/.';
  if (name.endsWith('check-ignore'))
    return '`check-ignore` has no setting: `coverage:ignore` comments always count.';
  return `The test option \`${name}\` has no setting. If the runner knows it, add it to \`test-args\`.`;
}

export function withHyphens(options: unknown): YamlMap {
  return Object.fromEntries(
    Object.entries(asMap(options)).map(([name, value]) => [name.replaceAll('_', '-'), value]),
  );
}
