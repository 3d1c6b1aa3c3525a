import path from 'node:path';
import { reachable } from '../support/collections.ts';
import { readTextIfPresent } from '../support/files.ts';
import { getOrCreate, oncePer } from '../support/once.ts';
import { isWithin } from '../support/paths.ts';
import { type Directive, type Header, readHeader } from '../syntax/directives.ts';
import type { ReadyPackage } from '../workspace/package.ts';
import { resolveUri } from '../workspace/package-config.ts';

export interface SourceFile extends Header {
  spawnsIsolates: boolean;
  sharesFields: boolean;
}

export interface Link {
  kind: Directive['kind'];
  uri: string;
  /** Absolute. Undefined for a `dart:` library. */
  file?: string;
  /** False for a branch of a conditional import that the VM passes over. */
  taken: boolean;
}

export interface ImportGraph {
  source(file: string): SourceFile;
  links(file: string): Link[];
  /** These files and all that the VM loads for them. The walk does not enter what `stopsAt` accepts. */
  loadedBy(files: string[], stopsAt?: (link: Link) => boolean): Set<string>;
}

const WEB_LIBRARIES =
  /^(html|indexed_db|js|js_interop|js_interop_unsafe|js_util|svg|ui_web|web_audio|web_gl|web_sql|_wasm)$/;

/** Whether tests that this runner starts on the VM can import the `dart:` library of this name. */
export function existsOnVm(library: string, runner: ReadyPackage['runner']): boolean {
  return !WEB_LIBRARIES.test(library) && library !== (runner === 'dart' ? 'ui' : 'mirrors');
}

/** Files are read once for as long as `owner` lives, however many packages import them. */
const sourcesFor = oncePer((_owner: object) => new Map<string, SourceFile>());

export const importGraphOf = oncePer((pkg: ReadyPackage): ImportGraph => {
  const sources = sourcesFor(pkg.sdk);
  const known = new Map<string, Link[]>();
  const holds = ({ name, value }: Directive['alternatives'][number]) => {
    const library = /^dart\.library\.(\w+)$/.exec(name)?.[1];
    if (library) return existsOnVm(library, pkg.runner) === (value === 'true');
    return pkg.settings['dart-define'].includes(`${name}=${value}`);
  };
  const graph: ImportGraph = {
    source: (file) => getOrCreate(sources, file, () => readSource(file)),
    links: (file) =>
      getOrCreate(known, file, () =>
        graph.source(file).directives.flatMap((directive) => {
          const chosen = directive.alternatives.find(holds) ?? directive;
          return [directive, ...directive.alternatives].map((branch) => ({
            kind: directive.kind,
            uri: branch.uri,
            file: resolveUri(pkg.config, branch.uri, file),
            taken: branch === chosen,
          }));
        }),
      ),
    loadedBy: (files, stopsAt) =>
      reachable(files, (file) =>
        graph.links(file).flatMap((link) => (link.taken && link.file && !stopsAt?.(link) ? link.file : [])),
      ),
  };
  return graph;
});

function readSource(file: string): SourceFile {
  const text = readTextIfPresent(file) ?? '';
  return {
    ...readHeader(text),
    spawnsIsolates: /^(?![ \t]*\/\/).*\bIsolate\s*\.\s*(spawn|run)\b/m.test(
      text.includes('Isolate') ? text : '',
    ),
    sharesFields: text.includes('vm:shared'),
  };
}

/** Whether a file outside `lib/` imports one inside by its path, which gives that library a `file:` name in the VM. */
export function entersLibByPath(pkg: ReadyPackage, file: string): boolean {
  const lib = path.join(pkg.dir, 'lib');
  const byPath = (link: Link) => !link.uri.startsWith('package:') && isWithin(lib, link.file ?? file);
  return !isWithin(lib, file) && importGraphOf(pkg).links(file).some(byPath);
}
