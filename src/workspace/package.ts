import type { Share } from '../run/shards/share.ts';
import type { PackageSettings } from '../settings/schema.ts';
import type { PackageConfig } from './package-config.ts';
import type { Pubspec } from './pubspec.ts';
import type { Sdk } from './sdk.ts';

/** A folder with a pubspec, whether or not it is checked. */
export interface Candidate {
  name: string;
  dir: string;
  /** Relative to the repository's root. */
  path: string;
  pubspec: Pubspec;
  /** Its own files that git does not ignore, relative to it: none of a nested package or a hidden folder. */
  files: string[];
}

export interface Package extends Candidate {
  settings: PackageSettings;
  isExample: boolean;
  /** Only in a sharded run. */
  share?: Share;
}

/** A package that is resolved and set up. */
export interface ReadyPackage extends Package {
  sdk: Sdk;
  /** The program that runs its tests. */
  runner: 'dart' | 'flutter';
  config: PackageConfig;
}

/** Why a package cannot be checked. */
export interface Obstacle {
  reason: string;
  output?: string;
}

/** The report's path for a file that is relative to the package. */
export function reportPath(pkg: Pick<Candidate, 'path'>, file: string): string {
  return pkg.path === '.' ? file : `${pkg.path}/${file}`;
}

export function dartFiles(pkg: Candidate, under = ''): string[] {
  return pkg.files.filter((file) => file.endsWith('.dart') && file.startsWith(under));
}

export function isObstacle(value: object): value is Obstacle {
  return 'reason' in value;
}
