import path from 'node:path';
import type { FileCoverage, PackageReport } from '../report/types.ts';
import { readTextIfPresent } from '../support/files.ts';
import { splitLines } from '../support/lines.ts';
import { listSome } from '../support/words.ts';

const GENERATED_NAME = /\.\w+\.dart$|(^|[/_])(gen|generated|bindings|firebase_options)(\.dart$|[/_])/;
const GENERATED_HEAD =
  /^\s*(\/\/(?!\/)|\/?\*).*(generated|do not (edit|modify)|ignore_for_file:.*type=lint)/im;
const HEAD_LINES = 30;
/** A private constructor that only prevents instances, and what a programmer marked as impossible. */
const UNREACHABLE =
  /^\s*(const )?[A-Z]\w*\._\(\);|\bassert\(false\b|\bthrow\b.*(unreachable|(never|cannot|can't) happen)/i;

/** What no test is likely to cover. These are guesses from the text, for a person to judge. */
export function coverageHints(root: string, { gates }: PackageReport): string[] {
  const dead = (gates.analyze?.findings ?? []).filter(({ fingerprint }) =>
    fingerprint.startsWith('dead_code'),
  );
  const isDead = (file: string, line: number) =>
    dead.some((each) => each.file === file && each.line <= line && line <= (each.endLine ?? each.line));
  const inspect = ({ file, uncovered }: FileCoverage) => {
    const lines = splitLines(readTextIfPresent(path.join(root, file)) ?? '');
    const below = file.replace(/^(.*\/)?lib\//, '');
    return {
      file,
      looksGenerated:
        GENERATED_NAME.test(below) || GENERATED_HEAD.test(lines.slice(0, HEAD_LINES).join('\n')),
      unreachable: uncovered
        .filter((line) => isDead(file, line) || UNREACHABLE.test(lines[line - 1]?.slice(0, 500) ?? ''))
        .map((line) => `${file}:${line}`),
    };
  };
  const files = (gates.coverage?.files ?? []).filter(({ uncovered }) => uncovered.length > 0).map(inspect);
  const generated = files.filter((each) => each.looksGenerated).map(({ file }) => file);
  const unreachable = files.flatMap((each) => (each.looksGenerated ? [] : each.unreachable));
  return [
    generated.length > 0 &&
      `These look generated; if so, add them to \`generated\`: ${listSome(generated, 20)}.`,
    unreachable.length > 0 &&
      `These lines look unreachable; if so, remove them or mark them \`coverage:ignore-line\`: ${listSome(unreachable, 20)}.`,
  ].filter((hint) => hint !== false);
}
