import path from 'node:path';
import { type ParseArgsOptionsConfig, parseArgs } from 'node:util';
import { parseArgsStringToArgv } from 'string-argv';
import { isComputed, leave, type Place } from './habits.ts';
import { testUsage } from './test-options.ts';

const withValue = (short?: string) => ({ type: 'string', multiple: true, ...(short && { short }) }) as const;
/** The flags that take a value. Any other is read as a switch, or as `--name=value`. */
const TEST_FLAGS = {
  ...Object.fromEntries(
    `test-randomize-ordering-seed dart-define dart-define-from-file min-coverage exclude-coverage timeout flavor
     report-on file-reporter coverage-path collect-coverage-from total-shards shard-index`
      .split(/\s+/)
      .map((name) => [name, withValue()]),
  ),
  ...{
    tags: withValue('t'),
    'exclude-tags': withValue('x'),
    preset: withValue('P'),
    platform: withValue('p'),
  },
  ...{
    concurrency: withValue('j'),
    compiler: withValue('c'),
    name: withValue('n'),
    'plain-name': withValue('N'),
  },
};

const TEST = /^(?:(?:dart|flutter)(?: pub)?(?: run)? test|very_good(?: dart)? test)(?= |$)/;
const GENERATES = /^(?:dart|flutter)(?: packages)?(?: pub)? run build_runner build\b|^flutter gen-l10n\b/;
const OTHER_CHECK = /\b(bloc lint|custom_lint|dcm \w+|dependency_validator|pana|pub publish)\b/;
const HIDES_CHECKS = /^(melos (?!bootstrap|bs)|make |just |\S*\.sh\b|dart (?:run )?tool\/)/;

/** The commands of a shell script, without their `fvm` or their variables. It is no shell: what it misreads is not recognised. */
export function commandsOf(script: string): string[] {
  return (script.replace(/\\\r?\n/g, ' ').match(/(?:"[^"\n]*"|'[^'\n]*'|[^;&|\r\n])+/g) ?? [])
    .map((command) =>
      command
        .replace(/(^|\s)#.*|\s\d?>.*/, '')
        .replace(/\s+/g, ' ')
        .trim(),
    )
    .map((command) => command.replace(/^(\w+=\S* )*(fvm |xvfb-run )?/, ''))
    .filter(Boolean);
}

/** Learns from the Dart and Flutter commands in a step's script. */
export function surveyScript(script: string, start: Place): void {
  let place = start;
  // An expression may hold spaces and `||`. All that matters of it is that it is computed.
  for (const command of commandsOf(script.replace(/\$\{\{.*?\}\}/g, '$VALUE'))) {
    const [program, folder = '.'] = parseArgsStringToArgv(command);
    if (program === 'cd' || program === 'pushd')
      place = { ...place, folder: path.posix.join(place.folder, folder) };
    else if (program === 'popd') place = start;
    else surveyCommand(command, place);
  }
}

function surveyCommand(command: string, place: Place): void {
  const { folder, source, survey } = place;
  const test = TEST.exec(command)?.[0];
  const otherCheck = command.includes('global activate') ? undefined : OTHER_CHECK.exec(command)?.[0];
  const width = /^dart format .*?(?:-l|--line-length|--page-width)[ =]?(\d+)/.exec(command)?.[1];
  if (test) survey.usages.push(testUsage(testOptionsOf(command, test), place, command));
  else if (/^(dart|flutter) analyze\b/.test(command)) surveyAnalysis(command, place);
  else if (GENERATES.test(command) && !isComputed(command))
    survey.usages.push({ folder, reachesDown: false, habits: [{ key: 'setup', value: command, source }] });
  else if (width) leaveLineLength(width, place);
  else if (otherCheck) leave(place, `\`${otherCheck}\` stays a step of its own.`);
  else if (HIDES_CHECKS.test(command))
    leave(
      place,
      `What \`${command.split(' ', 3).join(' ')}\` runs was not read. Compare it with the settings.`,
    );
}

function testOptionsOf(command: string, start: string) {
  // `dart test --coverage` takes a folder, and the others' flag is a switch.
  const args = parseArgsStringToArgv(command.slice(start.length)).map((each) =>
    each.replace(/=(["'])(.*)\1$/, '=$2'),
  );
  const own: ParseArgsOptionsConfig = start.startsWith('very_good')
    ? { recursive: { type: 'boolean', short: 'r' } as const }
    : { reporter: withValue('r'), ...(start.startsWith('dart') && { coverage: withValue() }) };
  const { values, positionals } = parseArgs({ args, options: { ...TEST_FLAGS, ...own }, strict: false });
  return { ...values, paths: positionals };
}

function surveyAnalysis(command: string, { folder, source, survey }: Place): void {
  const has = (flag: string) => command.split(' ').includes(flag);
  const infosAreFatal = command.startsWith('flutter') ? !has('--no-fatal-infos') : has('--fatal-infos');
  const value = infosAreFatal ? 'info' : has('--no-fatal-warnings') ? 'error' : 'warning';
  const targets = parseArgsStringToArgv(command)
    .slice(2)
    .filter((each) => !each.startsWith('-'));
  const habits = [{ key: 'fail-on', value, source, isDefault: value === 'warning' } as const];
  // `lib` and `test` stand for the package around them, and any other folder for the packages in it.
  for (const target of targets.length > 0 ? targets : ['.']) {
    const isOwn = /^(lib|test|bin|tool)\/?$/.test(target);
    survey.usages.push({
      folder: isOwn ? folder : path.posix.join(folder, target),
      reachesDown: !isOwn,
      habits,
    });
  }
}

export function leaveLineLength(width: unknown, place: Place): void {
  if (String(width) !== '80')
    leave(
      place,
      `The line length is no setting. Put \`formatter: {page_width: ${width}}\` in analysis_options.yaml.`,
    );
}
