// Reads what the stock tools wrote. It shares no code with the product, whose answers it is there to check.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';

const textOf = (file) => (existsSync(file) ? readFileSync(file, 'utf8') : '');

export function readBaseline({ pkg, dir, log, lcov, suites }, root) {
  const counts = new Map();
  for (const [file, line, count] of existsSync(lcov) ? lcovRows(lcov) : suiteRows(suites, pkg.name)) {
    const absolute = path.resolve(dir, file);
    if (!absolute.startsWith(path.join(dir, 'lib', path.sep))) continue;
    const inFile = counts.get(absolute) ?? counts.set(absolute, new Map()).get(absolute);
    inFile.set(line, (inFile.get(line) ?? 0) + count);
  }
  const lines = [...counts].map(([file, inFile]) => {
    const all = [...inFile.keys()].sort((a, b) => a - b);
    const [covered, uncovered] = [true, false].map((ran) =>
      all.filter((line) => inFile.get(line) > 0 === ran),
    );
    const name = path.relative(root, file).replaceAll(path.sep, '/');
    return [name, { covered, uncovered, isOptional: looksGenerated(name, textOf(file)) }];
  });
  return { ...readTests(textOf(log)), lines: new Map(lines) };
}

function looksGenerated(name, text) {
  return (
    /\.\w+\.dart$|(^|\/)(generated|l10n)\//.test(name) || /^\s*\/[/*].*generated/im.test(text.slice(0, 2000))
  );
}

function* lcovRows(lcov) {
  let file;
  for (const [, source, line, count] of textOf(lcov).matchAll(/^(?:SF:(.+)|DA:(\d+),(\d+))/gm)) {
    if (source) file = source;
    else yield [file, Number(line), Number(count)];
  }
}

/** Only for the stand-in, which comes without format_coverage. */
function* suiteRows(folder, name) {
  const files = existsSync(folder) ? readdirSync(folder, { recursive: true }) : [];
  for (const file of files.filter((each) => each.endsWith('.vm.json'))) {
    for (const { source, hits } of JSON.parse(textOf(path.join(folder, file))).coverage) {
      for (let index = 0; index < hits.length; index += 2)
        yield [source.replace(`package:${name}/`, 'lib/'), hits[index], hits[index + 1]];
    }
  }
}

/** From the reporter's last line, such as `00:03 +41 ~1 -2: Some tests failed.` */
function readTests(text) {
  const [, passed = 0, skipped = 0, failed = 0] =
    [...text.matchAll(/^(?:[\d:]+ )?\+(\d+)(?: ~(\d+))?(?: -(\d+))?: /gm)].at(-1) ?? [];
  const failures = [...text.matchAll(/: (.*) \[E\]$/gm)].map(([, name]) => name);
  return { tests: { passed: Number(passed), failed: Number(failed), skipped: Number(skipped) }, failures };
}
