import { getOrCreate } from '../../../support/once.ts';
import { readHeader } from '../../../syntax/directives.ts';
import { outlineOf } from '../../../syntax/routes-outline.ts';
import { type ImportsGraph, importsGraph } from './imports.ts';
import { type NavigationGraph, navigationGraph } from './navigation.ts';
import type { Sources } from './tree.ts';

/** Plain data, so that it can be pinned as JSON. */
export interface Graphs {
  imports: ImportsGraph;
  navigation: NavigationGraph;
}

/** Builds graphs from text alone. A text is read once, so the base's cost little after the head's. */
export function graphBuilder(): (sources: Sources) => Graphs {
  const [headerOf, outline] = [remembering(readHeader), remembering(outlineOf)];
  return (sources) => {
    const imports = importsGraph(sources, headerOf);
    return { imports, navigation: navigationGraph(sources, imports, outline) };
  };
}

function remembering<Value>(read: (text: string) => Value): (text: string) => Value {
  const known = new Map<string, Value>();
  return (text) => getOrCreate(known, text, () => read(text));
}
