import { stringify } from 'yaml';
import { findUpward, relativePath } from '../support/paths.ts';
import type { Package } from '../workspace/package.ts';
import type { Repository } from '../workspace/repository.ts';
import { ACTION_ADDRESS } from './address.ts';
import { isComputed, leave, type Survey } from './habits.ts';
import { WORKFLOWS } from './survey.ts';

/** Relative to the repository's root. Each checked folder gets a workflow of its own. */
export function workflowPath({ root, dir }: Repository): string {
  const suffix = root === dir ? '' : `-${relativePath(root, dir).replace(/[^\p{L}\p{N}_]+/gu, '-')}`;
  return `${WORKFLOWS}/green-gate${suffix}.yaml`;
}

const expression = (text: string) => `\${{ ${text} }}`;

/** A text of the user's as a scalar that GitHub will not take for an expression. */
function literal(text: string): string {
  const inert = text.replaceAll('${{', () => expression("'${{'"));
  return stringify(inert, { lineWidth: 0, blockQuote: false, doubleQuotedAsJSON: true }).trim();
}

function step(uses: string, inputs: Record<string, string | undefined>): string {
  const lines = Object.entries(inputs).flatMap(([name, value]) =>
    value ? `          ${name}: ${value}\n` : [],
  );
  return `      - uses: ${uses}\n${lines.length > 0 ? '        with:\n' : ''}${lines.join('')}`;
}

export function renderWorkflow(
  repository: Repository,
  packages: Package[],
  survey: Survey,
  trunk = 'main',
): string {
  const folder = relativePath(repository.root, repository.dir);
  const name = literal(folder === '.' ? 'Green Gate' : `Green Gate (${folder})`);
  const steps = [
    step('actions/checkout@v7', { 'persist-credentials': 'false' }),
    sdkStep(repository, packages, survey),
    step(ACTION_ADDRESS, { 'working-directory': folder === '.' ? undefined : literal(folder) }),
  ];
  return `name: ${name}

# No filter on paths: a required check whose workflow was skipped blocks the merge.
on:
  pull_request:
  merge_group:
  push:
    branches:
      - ${literal(trunk.replace(/[+!]/g, '\\$&'))}

permissions:
  contents: read
  # checks: write # annotates the findings past a step's ten
  # pull-requests: write # for the setting \`comment: true\`

concurrency:
  group: ${expression('github.workflow')}-${expression('github.event.pull_request.number || github.run_id')}
  cancel-in-progress: true

jobs:
  green-gate:
    name: ${name} # the check to mark as required
    runs-on: ubuntu-latest
    steps:
${steps.join('')}`;
}

/** Flutter brings its own Dart, so one step serves a repository with both kinds of package. */
function sdkStep({ root, dir }: Repository, packages: Package[], survey: Survey): string {
  const { flutters, dartVersions } = survey;
  const needsFlutter =
    packages.some(({ pubspec, settings }) => pubspec.usesFlutter || settings.runner === 'flutter') ||
    flutters.some(({ runsTests }) => runsTests);
  if (!needsFlutter)
    return step('dart-lang/setup-dart@v1', { sdk: chooseVersion('Dart', dartVersions, survey) });

  const pin = findUpward('.fvmrc', dir, root);
  const [channel, ...otherChannels] = new Set(flutters.map((each) => each.channel ?? 'stable'));
  const versions = flutters.map(({ version = 'stable' }) => version);
  return step('subosito/flutter-action@v2', {
    channel: otherChannels.length === 0 && /^[a-z]+$/.test(channel ?? '') ? channel : 'stable',
    ...(pin
      ? { 'flutter-version-file': literal(relativePath(root, pin)) }
      : { 'flutter-version': chooseVersion('Flutter', versions, survey) }),
    cache: 'true',
  });
}

/** The version that all workflows name, or the newest if each pins one. Undefined stands for the stable one. */
function chooseVersion(sdk: string, versions: string[], survey: Survey): string | undefined {
  const named = [...new Set(versions)].sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
  const isClear = named.length === 1 ? !isComputed(named) : named.every((each) => /^\d[\w.-]*$/.test(each));
  const chosen = (isClear && named.at(-1)) || 'stable';
  if (named.some((each) => each !== chosen))
    leave(
      { source: WORKFLOWS, survey },
      `The new workflow takes ${sdk} ${chosen} alone, of ${named.join(', ')}.`,
    );
  return chosen === 'stable' ? undefined : literal(chosen);
}
