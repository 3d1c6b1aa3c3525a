import { existsSync, readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { asMap, asStrings, readYamlMap, type YamlMap } from '../../support/files.ts';
import { matcher } from '../../support/globs.ts';
import { oncePer } from '../../support/once.ts';
import { relativePath } from '../../support/paths.ts';
import { type Package, reportPath } from '../../workspace/package.ts';

/** The top level of `dart_test.yaml`, with its includes and the chosen presets laid in. */
export const testConfigurationOf = oncePer((pkg: Package): YamlMap => {
  const read = (file: string, seen: string[]): YamlMap[] => {
    if (!existsSync(file) || seen.includes(file)) return [];
    const own = readYamlMap(file, reportPath(pkg, relativePath(pkg.dir, file)));
    const included = asStrings(own.include).map((other) => path.resolve(path.dirname(file), other));
    return [...included.flatMap((other) => read(other, [...seen, file])), own];
  };
  const layers = read(path.join(pkg.dir, 'dart_test.yaml'), []);
  const chosen = [...layers.flatMap((layer) => asStrings(layer.add_presets)), ...pkg.settings.preset];
  const presets = layers.flatMap((layer) => chosen.map((name) => asMap(asMap(layer.presets)[name])));
  return Object.assign({}, ...layers, ...presets);
});

/** Whether `test-args` names files or folders, which then replace the runner's own choice. */
export function namesOwnPaths(pkg: Package): boolean {
  return ownPaths(pkg).length > 0;
}

function ownPaths(pkg: Package): string[] {
  const words = pkg.settings['test-args'].map((word) => word.replace(/\?.*/, ''));
  return words.filter((word) => word !== '' && existsSync(path.resolve(pkg.dir, word)));
}

/** The files that the runner will consider, relative to the package. As for it, git's ignores play no part. */
export const testFilesOf = oncePer((pkg: Package): string[] => {
  const configuration = testConfigurationOf(pkg);
  const isTestName = matcher(asStrings(configuration.filename ?? '*_test.dart'));
  const starts = namesOwnPaths(pkg) ? ownPaths(pkg) : asStrings(configuration.paths ?? 'test');
  const found = starts.flatMap((start) => {
    const target = path.resolve(pkg.dir, start);
    const kind = statSync(target, { throwIfNoEntry: false });
    if (!kind?.isDirectory()) return kind ? [target] : [];
    return readdirSync(target, { recursive: true, withFileTypes: true })
      .filter((entry) => !entry.isDirectory() && isTestName(entry.name))
      .map((entry) => path.join(entry.parentPath, entry.name));
  });
  return [...new Set(found.map((file) => relativePath(pkg.dir, file)))].sort();
});
