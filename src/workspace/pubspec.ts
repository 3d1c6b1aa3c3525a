import path from 'node:path';
import { messageOf } from '../support/errors.ts';
import { asMap, readYamlMap, type YamlMap } from '../support/files.ts';

export interface Pubspec {
  /** Why it cannot be read. Its other fields are then empty. */
  problem?: string;
  name?: string;
  version?: string;
  dependencies: YamlMap;
  devDependencies: YamlMap;
  overrides: YamlMap;
  isWorkspaceMember: boolean;
  /** Whether it names the Flutter SDK itself. */
  usesFlutter: boolean;
}

export function readPubspec(dir: string, label: string): Pubspec {
  try {
    const pubspec = interpret(readYamlMap(path.join(dir, 'pubspec.yaml'), label));
    return pubspec.name ? pubspec : { ...pubspec, problem: `${label} has no "name". Give the package one.` };
  } catch (error) {
    return { ...interpret({}), problem: messageOf(error) };
  }
}

function interpret(yaml: YamlMap): Pubspec {
  const dependencies = asMap(yaml.dependencies);
  const devDependencies = asMap(yaml.dev_dependencies);
  const fromFlutter = (source: unknown) => asMap(source).sdk === 'flutter';
  return {
    name: typeof yaml.name === 'string' ? yaml.name : undefined,
    version: typeof yaml.version === 'string' ? yaml.version : undefined,
    dependencies,
    devDependencies,
    overrides: asMap(yaml.dependency_overrides),
    isWorkspaceMember: yaml.resolution === 'workspace',
    usesFlutter:
      Object.values({ ...dependencies, ...devDependencies }).some(fromFlutter) ||
      'flutter' in asMap(yaml.environment),
  };
}

export function directDependencies(pubspec: Pubspec): YamlMap {
  return { ...pubspec.dependencies, ...pubspec.devDependencies };
}
