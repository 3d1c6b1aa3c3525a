// The licences of the packages whose code is in the bundle.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const INTRODUCTION = `Third-party notices

The files in this folder hold code of the packages below, each under its own licence. Green Gate's own is in LICENSE.
\`npm run bundle\` generates this file from the bundler's list of inputs.`;

/** The notices for an esbuild metafile. Throws for a package that states no licence. */
export function noticesOf({ outputs }) {
  const folders = Object.values(outputs)
    .flatMap(({ inputs }) => Object.entries(inputs))
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .flatMap(([file]) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []);
  const notices = new Set([...new Set(folders)].map(noticeOf).sort());
  return `${[INTRODUCTION, ...notices].join(`\n\n${'='.repeat(80)}\n`)}\n`;
}

function noticeOf(folder) {
  const read = (file) => readFileSync(join(folder, file), 'utf8').replaceAll('\r\n', '\n').trim();
  const { name, version, license, author } = JSON.parse(read('package.json'));
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|copying|notice)/i.test(file))
    .sort()
    .map(read);
  if (!license && texts.length === 0) throw new Error(`${name} states no licence, so it cannot be bundled.`);
  const bare = `The package has no licence file. Its author: ${author?.name ?? author ?? 'not named'}.`;
  return [`${name} ${version} (${license ?? 'see below'})`, ...(texts.length > 0 ? texts : [bare])].join(
    '\n\n',
  );
}
