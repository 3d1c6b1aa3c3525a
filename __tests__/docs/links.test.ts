import { existsSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { projectRoot } from '../support/bundle.ts';
import { PAGES, read } from '../support/pages.ts';

const proseOf = (page) => read(page).replace(/^```.*?^```/gms, '');

/** As GitHub makes them from the headings. */
const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.+)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

const linksOf = (page) =>
  [
    ...proseOf(page)
      .replace(/`[^`\n]*`/g, '')
      .matchAll(/\]\((?!\w+:)([^)#]*)(?:#([^)]*))?\)/g),
  ].map(([, target, anchor]) => ({
    file: target ? path.posix.join(path.posix.dirname(page), target) : page,
    anchor,
  }));

test.each(PAGES)('every relative link of %s leads to a file, and to its heading', (page) => {
  const resolves = ({ file, anchor }) =>
    existsSync(path.join(projectRoot, file)) && (!anchor || anchorsOf(file).includes(anchor));
  expect(linksOf(page).filter((link) => !resolves(link))).toEqual([]);
});

test('the README links to every page', () => {
  expect(linksOf('README.md').map(({ file }) => file)).toEqual(expect.arrayContaining(PAGES.slice(1)));
});
