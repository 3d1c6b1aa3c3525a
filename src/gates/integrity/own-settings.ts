import { SETTINGS_FILE } from '../../settings/load.ts';
import { configurationAt, validSettings } from './configurations.ts';
import { compareConfigurations, type Loosening } from './settings-comparison.ts';
import { PACKAGE_RULES, RUN_RULES } from './settings-rules.ts';
import { basename, dirname, isUnder, join, type Sides } from './sides.ts';
import type { Sighting } from './weakening.ts';
import { changedSteps, type Step, stepsIn } from './workflow-steps.ts';
import { lineOf } from './yaml-files.ts';

const GUARDED = new Set([
  ...Object.keys({ ...PACKAGE_RULES, ...RUN_RULES }),
  'exclude',
  'only',
  'packages',
  'working-directory',
]);

/** How the change loosens our settings, in settings files and in the inputs of workflows. */
export async function loosenedSettings(sides: Sides): Promise<Sighting[]> {
  const { pairs, lost, gained } = changedSteps(sides);
  const edited = [...pairs].filter(([step, old]) => editedInputs(step, old).length > 0);
  const folders = new Set(sides.paths.filter((file) => basename(file) === SETTINGS_FILE).map(dirname));
  const isFirstUse =
    gained.length > 0 &&
    !(await sides.listHead()).some((file) => stepsIn(sides.base, sides.oldPathOf(file))[0]) &&
    !lost[0];
  const sightings = lost.map((step) =>
    sighting(step.file, 1, { key: `jobs.${step.job}`, how: 'no longer runs Green Gate' }),
  );
  for (const [step, old] of pairs) sightings.push(...(await inStep(sides, step, old)));
  for (const folder of folders) {
    const [before, after] = [
      configurationAt(sides.base, oldFolderOf(sides, folder)),
      configurationAt(sides.head, folder),
    ];
    if ((isFirstUse && !before.file) || hasMovedAway(sides, folder)) continue;
    // A setting may move between the file and the inputs. Then the step's comparison, which sees both, decides.
    const decided = edited
      .filter(([step]) => isUnder(folder, step.folder))
      .flatMap(([step, old]) => editedInputs(step, old));
    const file = join(folder, SETTINGS_FILE);
    for (const each of [
      ...(await compareConfigurations(sides, folder, before, after)),
      ...newlyAccepted(before, after),
    ])
      if (!decided.includes(each.key))
        sightings.push(sighting(file, lineOf(sides.head.read(file), ...wordsOf(each)), each));
  }
  return sightings;
}

function oldFolderOf(sides: Sides, folder: string): string {
  return dirname(sides.oldPathOf(join(folder, 'pubspec.yaml')));
}

/** Whether the package that a settings file stood in has gone with it. */
function hasMovedAway({ base, head }: Sides, folder: string): boolean {
  const pubspec = join(folder, 'pubspec.yaml');
  return folder !== '.' && base.read(pubspec) !== undefined && head.read(pubspec) === undefined;
}

function editedInputs(step: Step, old: Step): string[] {
  return Object.keys({ ...old.inputs, ...step.inputs }).filter((key) => step.inputs[key] !== old.inputs[key]);
}

async function inStep(sides: Sides, step: Step, old: Step): Promise<Sighting[]> {
  const edited = editedInputs(step, old);
  const found: Loosening[] = step.excuses
    .filter((key) => !old.excuses.includes(key))
    .map((key) => ({ key, how: 'now keeps a red result from failing the job' }));
  const unknown = edited.filter((key) => GUARDED.has(key) && String(step.inputs[key]).includes('${{'));
  found.push(...unknown.map((key) => ({ key, how: `is now \`${step.inputs[key]}\`, which may be looser` })));
  if (edited.length > 0) {
    const before = configurationAt(sides.base, old.folder, validSettings(old.inputs));
    const after = configurationAt(sides.head, step.folder, validSettings(step.inputs));
    const all = [
      ...(await compareConfigurations(sides, step.folder, before, after)),
      ...newlyAccepted(before, after),
    ];
    const isOwn = (key: string) =>
      edited.includes(key) || edited.includes('packages') || step.folder !== old.folder;
    found.push(...all.filter(({ key }) => isOwn(key) && !unknown.includes(key)));
    const isLeft = (file: string) =>
      basename(file) === 'pubspec.yaml' &&
      isUnder(old.folder, sides.oldPathOf(file)) &&
      !isUnder(step.folder, file);
    if ((await sides.listHead()).some(isLeft))
      found.push({ key: 'working-directory', how: `goes from \`${old.folder}\` to \`${step.folder}\`` });
  }
  const text = sides.head.read(step.file);
  return found.map((each) => sighting(step.file, lineOf(text, step.job, ...wordsOf(each)), each));
}

type Accepting = { settings: { accepted: Record<string, string> } };

function newlyAccepted(before: Accepting, after: Accepting): Loosening[] {
  return Object.entries(after.settings.accepted)
    .filter(([id]) => !Object.hasOwn(before.settings.accepted, id))
    .map(([id, reason]) => ({ key: 'accepted', how: `gains \`${id}\`: ${reason}` }));
}

/** What leads to a loosening's line: its package, its key, and the value that it names last. */
function wordsOf({ key, how }: Loosening): string[] {
  const [edit = '', packages = ''] = how.split(/ for (?=`)/);
  const quoted = (text: string) => text.match(/(?<=`)[^`\s]+(?=`)/g) ?? [];
  return [
    ...(/^(only|exclude)$/.test(key) ? [] : quoted(packages).slice(0, 1)),
    key,
    ...(edit.startsWith('gains') ? quoted(edit).slice(0, 1) : []),
  ];
}

function sighting(file: string, line: number, { key, how }: Loosening): Sighting {
  const kind = key === 'accepted' ? 'finding-accepted' : 'settings-loosened';
  return { kind, file, line, message: `\`${key}\` ${how.replace(/\.$/, '')}.`, identity: [key, how] };
}
