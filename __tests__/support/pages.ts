import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { projectRoot } from './bundle.ts';

export const PAGES = [
  'README.md',
  ...readdirSync(path.join(projectRoot, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

export const read = (file) => readFileSync(path.join(projectRoot, file), 'utf8');

/** The text of each of a page's code blocks in that language. */
export function blocksOf(page, language) {
  return [...read(page).matchAll(/^```(\w*)\n(.*?)^```/gms)]
    .filter(([, name]) => name === language)
    .map(([, , text]) => text);
}
