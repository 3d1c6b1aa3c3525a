import { asMap, readYamlMap, type YamlMap } from '../support/files.ts';
import { findUpward, relativePath } from '../support/paths.ts';
import type { Package } from '../workspace/package.ts';
import { type Habit, isComputed, leave, type Place, type Survey } from './habits.ts';
import { commandsOf, leaveLineLength } from './scripts.ts';
import { testUsage, withHyphens } from './test-options.ts';

export const VERY_GOOD_WORKFLOW =
  /^VeryGoodOpenSource\/very_good_workflows\/\.github\/workflows\/(\w+)\.ya?ml@/i;

/** Inputs that are no option of the test run. Those that are not read need no setting: each package is checked whole. */
const NOT_FOR_TESTS =
  /^(working-directory|runs-on|dart-sdk|flutter-\w+|setup|no-example|package-get-excludes|(format|analyze)-.*|run-bloc-lint|test-\w+|coverage-excludes)$/;

/** Learns from a job that calls one of very_good_workflows, whose defaults are stricter than ours. */
export function surveyVeryGoodCall(workflow: string, job: YamlMap, outer: Place): void {
  if (!/^(dart|flutter)_package$/.test(workflow)) {
    leave(outer, `\`${workflow}\` stays a job of its own.`);
    return;
  }
  const inputs = withHyphens(job.with);
  const text = (name: string) => String(inputs[name] ?? '').trim() || undefined;
  const place = { ...outer, folder: text('working-directory') ?? '.' };
  const { folder, source, survey } = place;
  if (workflow === 'dart_package') survey.dartVersions.push(text('dart-sdk') ?? 'stable');
  else
    survey.flutters.push({
      version: text('flutter-version'),
      channel: text('flutter-channel'),
      runsTests: true,
    });

  const options = {
    ...Object.fromEntries(Object.entries(inputs).filter(([name]) => !NOT_FOR_TESTS.test(name))),
    'exclude-coverage': inputs['coverage-excludes'],
    'test-randomize-ordering-seed': 'random',
    recursive: text('test-recursion') === 'true',
  };
  const tests = testUsage(options, place, workflow);
  // The workflow always passes a minimum, so that of very_good.yaml loses.
  tests.habits.push({ key: 'min-coverage', value: 100, source, isDefault: true });
  const habits: Habit[] = [{ key: 'fail-on', value: 'info', source }, ...setupOf(text('setup'), place)];
  survey.usages.push(tests, { folder, reachesDown: false, habits });

  if (text('format-line-length')) leaveLineLength(text('format-line-length'), place);
  if (text('run-bloc-lint') !== 'false')
    leave(place, '`bloc lint`, if you rely on it, stays a step of its own.');
  if (!/^(ubuntu-latest)?$/.test(text('runs-on') ?? ''))
    leave(place, `It runs on ${text('runs-on')}. Set \`runs-on\` in the new workflow, or give it a matrix.`);
  if ('ssh_key' in asMap(job.secrets))
    leave(place, '`ssh_key` has no input. Add webfactory/ssh-agent as a step before the action.');
}

/** `setup` also runs on laptops, starting now, so only the SDK's own commands are taken, and none that installs. */
function setupOf(script: string | undefined, place: Place): Habit[] {
  if (!script) return [];
  const isLocal = commandsOf(script).every((each) =>
    /^(dart|flutter) (?!pub global|config|upgrade|channel)/.test(each),
  );
  if (isLocal && !isComputed(script))
    return [
      {
        key: 'setup',
        value: script.replace(/\s*\\\n\s*/g, ' ').replace(/(\s*&&)?\s*\n\s*/g, ' && '),
        source: place.source,
      },
    ];
  leave(
    place,
    '`setup` does more than generate code. Make it a step before the action, or the `setup` setting.',
  );
  return [];
}

/** The action that judges an lcov file. */
export function surveyVeryGoodCoverage(inputs: YamlMap, outer: Place): void {
  const lcov = String(inputs.path ?? 'coverage/lcov.info');
  const place = { ...outer, folder: lcov.replace(/(coverage\/)?[^/]*$/, '') };
  const { folder, habits } = testUsage(
    { 'min-coverage': inputs.min_coverage, 'exclude-coverage': inputs.exclude },
    place,
    '',
  );
  habits.push({ key: 'min-coverage', value: 100, source: place.source, isDefault: true });
  place.survey.usages.push({ folder, reachesDown: false, habits });
}

/** Learns from the very_good.yaml that is nearest to a package. Throws if it cannot be read. */
export function surveyVeryGoodFile(pkg: Package, root: string, survey: Survey): void {
  const file = findUpward('very_good.yaml', pkg.dir, root);
  if (!file) return;
  const source = relativePath(root, file);
  const { test: ofFlutter, dart } = readYamlMap(file, source);
  const ofDart = asMap(dart).test;
  const options = withHyphens(pkg.pubspec.usesFlutter ? (ofFlutter ?? ofDart) : (ofDart ?? ofFlutter));
  const { habits } = testUsage(options, { source, folder: pkg.path, survey }, '');
  survey.usages.push({ folder: pkg.path, reachesDown: false, habits });
}
