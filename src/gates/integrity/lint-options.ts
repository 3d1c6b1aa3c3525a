import path from 'node:path';
import { asMap, asStrings, readYamlMap, type YamlMap } from '../../support/files.ts';
import { readPackageConfig, resolveUri } from '../../workspace/package-config.ts';
import { dirname, join, type Tree } from './sides.ts';
import { yamlIn } from './yaml-files.ts';

/** A value, and the file that states it. Only a download's path is absolute. */
export interface Stated<Value> {
  value: Value;
  file: string;
}

/** What an analysis options file says, with its includes laid in. */
export interface LintOptions {
  /** Lints, strict modes and plugins, by name. */
  switches: Map<string, Stated<boolean>>;
  severities: Map<string, Stated<string>>;
  excludes: Stated<string>[];
  /** Includes that could not be read, as their packages are not resolved. */
  unread: Stated<string>[];
}

/** `packages` has the folders of the repository's own packages, by name. */
export function lintOptionsIn(
  tree: Tree,
  start: string | undefined,
  packages: Map<string, string>,
): LintOptions {
  const options: LintOptions = { switches: new Map(), severities: new Map(), excludes: [], unread: [] };
  const lay = (file: string, yaml: YamlMap, chain: string[]) => {
    for (const uri of asStrings(yaml.include)) {
      const included = locate(tree, uri, file, start ?? file, packages);
      if (!included) options.unread.push({ value: uri, file });
      else if (!chain.includes(included.file)) lay(included.file, included.yaml, [...chain, included.file]);
    }
    const analyzer = asMap(yaml.analyzer);
    const plugins = [analyzer.plugins, yaml.plugins].flatMap((each) => [
      ...asStrings(each),
      ...Object.keys(asMap(each)),
    ]);
    const { rules } = asMap(yaml.linter);
    const switches = [
      ...[...asStrings(rules), ...plugins].map((name) => [name, true] as const),
      ...[rules, analyzer.language].flat().flatMap((each) => Object.entries(asMap(each))),
    ];
    for (const [name, value] of switches)
      options.switches.set(name.toLowerCase(), { value: !isOff(value), file });
    for (const [name, value] of Object.entries(asMap(analyzer.errors)))
      options.severities.set(name.toLowerCase(), {
        value: isOff(value) ? 'ignore' : String(value).toLowerCase(),
        file,
      });
    options.excludes.push(...asStrings(analyzer.exclude).map((value) => ({ value, file })));
  };
  if (start) lay(start, yamlIn(tree, start), [start]);
  return options;
}

function isOff(value: unknown): boolean {
  return value === null || /^(false|ignore|disabled?)$/i.test(String(value));
}

/** A file of the repository is read on this side. A download is read as the head resolved it. */
function locate(
  tree: Tree,
  uri: string,
  from: string,
  start: string,
  packages: Map<string, string>,
): { file: string; yaml: YamlMap } | undefined {
  const [, name, rest = ''] = /^package:([^/]+)\/(.*)/.exec(uri) ?? [];
  const inTree = (file: string) =>
    tree.read(file) === undefined ? undefined : { file, yaml: yamlIn(tree, file) };
  if (!name && !path.isAbsolute(from)) return inTree(join(dirname(from), uri));
  const own = packages.get(name ?? '');
  if (own) return inTree(join(own, 'lib', rest));
  try {
    const config = readPackageConfig(path.join(tree.root, dirname(start)));
    const resolved = config && resolveUri(config, uri, path.resolve(tree.root, from));
    return resolved ? { file: resolved, yaml: readYamlMap(resolved, uri) } : undefined;
  } catch {
    return undefined;
  }
}
