import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import eventFile from './event_file.dart';
import group from './group.dart';
import runner from './runner.dart';
import sourceReport from './source_report.dart';

export const HOST_SOURCES = {
  'event_file.dart': eventFile,
  'group.dart': group,
  'runner.dart': runner,
  'source_report.dart': sourceReport,
};

export type HostFile = keyof typeof HOST_SOURCES;

export function writeHost(folder: string, ...names: HostFile[]): void {
  for (const name of names) writeFileSync(path.join(folder, name), HOST_SOURCES[name]);
}

/** A Dart literal that holds any text as it is. */
export function dartString(text: string): string {
  return JSON.stringify(text).replaceAll('$', '\\$');
}

export function importFile(file: string, prefix: string): string {
  return `import ${dartString(pathToFileURL(file).href)} as ${prefix};`;
}
