import { readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { asStrings, readTextIfPresent } from '../../support/files.ts';
import { getOrCreate } from '../../support/once.ts';
import { findUpward } from '../../support/paths.ts';
import { soloLines } from '../../syntax/solo.ts';
import { codeTokens } from '../../syntax/tokens.ts';
import type { ReadyPackage } from '../../workspace/package.ts';
import { filesThatStayOut } from '../group/eligibility.ts';
import { entersLibByPath, importGraphOf } from '../import-graph.ts';
import { namesOwnPaths, testConfigurationOf } from '../test/test-files.ts';
import type { TestRequest } from '../test/test-run.ts';

export const FLUTTER_CONFIG = 'flutter_test_config.dart';

const SELECTS_BY_NAME = /^(--(plain-)?name\b|-[a-z]*[nN])/;
const CHANGES_THE_PLAN = /^(--(preset|platform|total-shards|shard-index)\b|-[a-z]*[pP])/;

/** Why bundles would not run the tests that the stock runner would. */
export function whyNoBundles(pkg: ReadyPackage, request: TestRequest): string | undefined {
  const configuration = testConfigurationOf(pkg);
  const args = [...pkg.settings['test-args'], ...(request.args ?? [])];
  const sets = (keys: string, within: unknown = configuration) =>
    new RegExp(`"(${keys})":`).test(JSON.stringify(within));
  if (namesOwnPaths(pkg)) return 'test-args names paths';
  if (args.some((arg) => SELECTS_BY_NAME.test(arg)) || sets('names|plain_names'))
    return 'tests are chosen by name, and a bundle changes names';
  const flag = args.find((arg) => CHANGES_THE_PLAN.test(arg));
  if (flag) return `${flag} would apply to a bundle, not to each file`;
  if ([...pkg.settings.platform, ...asStrings(configuration.platforms)].some((name) => name !== 'vm'))
    return 'some tests are for another platform';
  // Flutter looks for the files itself, whatever dart_test.yaml says.
  if (
    sets('paths|filename|platforms', pkg.runner === 'flutter' ? configuration : (configuration.on_os ?? {}))
  )
    return 'dart_test.yaml changes which files run';
  const starts = asStrings(configuration.paths ?? 'test').map((start) => path.resolve(pkg.dir, start));
  if (!request.files && starts.some(isOddPlace)) return 'only the runner can tell which files it would find';
  return undefined;
}

/** A missing path, a query, or a folder with links, which the runners follow in different ways. */
function isOddPlace(start: string): boolean {
  const kind = statSync(start, { throwIfNoEntry: false });
  if (!kind?.isDirectory()) return !kind;
  return readdirSync(start, { recursive: true, withFileTypes: true }).some((each) => each.isSymbolicLink());
}

/** The configuration that Flutter gives to the files directly in `test/`. */
export function rootConfigOf(pkg: ReadyPackage): string | undefined {
  return configFor(pkg, path.join(pkg.dir, 'test'));
}

function configFor(pkg: ReadyPackage, folder: string): string | undefined {
  return pkg.runner === 'flutter' ? findUpward(FLUTTER_CONFIG, folder, pkg.dir) : undefined;
}

/** The test files that must run on their own, each with the reason. Paths are relative to the package. */
export function filesThatStayApart(pkg: ReadyPackage, files: string[]): Map<string, string> {
  const graph = importGraphOf(pkg);
  const hazards = new Map<string, string | undefined>();
  const hazardIn = (file: string) => {
    const source = readTextIfPresent(file) ?? '';
    if (soloLines(source).length > 0) return '`solo` would silence the other files';
    const words = /golden/i.test(source) ? [...codeTokens(source)].filter(({ kind }) => kind === 'word') : [];
    if (pkg.runner === 'flutter' && words.some(({ text }) => /golden/i.test(text)))
      return 'goldens are found relative to the test file';
    return entersLibByPath(pkg, file) ? 'it imports lib/ by a relative path' : undefined;
  };
  const reasonFor = (file: string) => {
    if (graph.source(file).annotated) return 'it has library annotations';
    if (configFor(pkg, path.dirname(file)) !== rootConfigOf(pkg)) return `it has its own ${FLUTTER_CONFIG}`;
    const withHelpers = graph.loadedBy([file], ({ uri }) => uri.startsWith('package:'));
    const hazard = [...withHelpers]
      .map((each) => getOrCreate(hazards, each, () => hazardIn(each)))
      .find(Boolean);
    return whyMainStaysApart(readTextIfPresent(file) ?? '') ?? hazard;
  };

  // Flutter's own libraries spawn isolates, so there the group's rules would leave nothing to bundle.
  const reasons = pkg.runner === 'dart' ? filesThatStayOut(pkg, files) : new Map<string, string>();
  for (const file of files) {
    const reason = reasonFor(path.resolve(pkg.dir, file));
    if (reason) reasons.set(file, reason);
  }
  return reasons;
}

function whyMainStaysApart(source: string): string | undefined {
  const outline: string[] = [];
  let depth = 0;
  for (const { kind, text } of codeTokens(source)) {
    if (kind === 'symbol' && ')]}'.includes(text)) depth--;
    if (depth === 0 && kind !== 'string') outline.push(text);
    if (kind === 'symbol' && '([{'.includes(text)) depth++;
  }
  const main = /(?:^|[^.] )main \( \) (async)?/.exec(outline.join(' '));
  if (!main) return 'it declares no `main`';
  return main[1] && 'its `main` is async';
}
