import { createHash } from 'node:crypto';
import { statSync } from 'node:fs';
import { closest } from 'fastest-levenshtein';
import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from 'yaml';
import type * as z from 'zod';
import { messageOf, UserError } from '../../support/errors.ts';
import { readText, readYamlMap } from '../../support/files.ts';
import { relativePath } from '../../support/paths.ts';
import { contractSchema, type Terms } from './schema.ts';

/** Keys and indexes that lead to a part of the contract. */
export type Address = readonly PropertyKey[];

export interface Contract {
  /** Absolute. */
  path: string;
  /** As reports spell it. */
  file: string;
  terms: Terms;
  /** Of its text, whatever its line endings and byte-order mark. */
  digest: string;
  lineOf(address: Address): number;
}

export interface Problem {
  line: number;
  cause: string;
}

export class InvalidContract extends UserError {
  readonly file: string;
  readonly problems: Problem[];

  constructor(file: string, problems: Problem[]) {
    super(problems.map(({ line, cause }) => `${file}:${line}: ${cause}`).join('\n'));
    this.file = file;
    this.problems = problems;
  }
}

/** JSON is read as the YAML that it also is. Throws an `InvalidContract`. */
export function loadContract(root: string, path: string): Contract {
  const file = relativePath(root, path);
  const invalid = (line: number, cause: string) => new InvalidContract(file, [{ line, cause }]);
  if (!statSync(path, { throwIfNoEntry: false })?.isFile())
    throw invalid(1, "There is no such file. Check the contract's path.");
  let stated: unknown;
  try {
    stated = readYamlMap(path, 'The contract');
  } catch (error) {
    throw invalid(Number(/ at line (\d+)/.exec(messageOf(error))?.[1] ?? 1), messageOf(error));
  }

  const text = readText(path).replaceAll('\r\n', '\n');
  const lineOf = addressFinder(text);
  const { data: terms, error } = contractSchema.safeParse(stated, { reportInput: true });
  if (error) {
    const problems = error.issues
      .flatMap((issue) => explain(issue, []))
      .map(({ address, cause }) => ({ line: lineOf(address), cause }));
    throw new InvalidContract(
      file,
      problems.sort((a, b) => a.line - b.line),
    );
  }
  return { path, file, terms, lineOf, digest: `sha256:${createHash('sha256').update(text).digest('hex')}` };
}

/** An address that leads nowhere gets the line of the last step that exists. */
function addressFinder(text: string): Contract['lineOf'] {
  const lineCounter = new LineCounter();
  const { contents } = parseDocument(text, { lineCounter });
  return (address) => {
    let node: unknown = contents;
    let offset = contents?.range[0] ?? 0;
    for (const step of address) {
      const pair = isMap(node) && node.items.find(({ key }) => isScalar(key) && String(key.value) === step);
      const marker = pair ? pair.key : isSeq(node) && node.items[Number(step)];
      if (!isNode(marker)) break;
      offset = marker.range?.[0] ?? offset;
      node = pair ? pair.value : marker;
    }
    return lineCounter.linePos(offset).line;
  };
}

const KEYS = [
  ...[...Object.keys(contractSchema.shape), 'id', 'text', 'run', 'in', 'timeout', 'gate', 'test', 'entries'],
  ...['name', 'require', 'forbid', 'example', 'dart-only', 'files', 'packages', 'dependencies'],
  ...['imports', 'navigation', 'added', 'removed', 'kept', 'forbidden'],
];

function explain(issue: z.core.$ZodIssue, above: Address): { address: Address; cause: string }[] {
  const address = [...above, ...issue.path];
  if (issue.code === 'unrecognized_keys') {
    return issue.keys.map((key) => {
      const advice = KEYS.includes(key) ? 'Check its indentation.' : `Did you mean "${closest(key, KEYS)}"?`;
      return { address: [...address, key], cause: `"${key}" is not a key here. ${advice}` };
    });
  }
  const key = address.findLast((step) => typeof step === 'string');
  if (issue.input === undefined && issue.code !== 'custom')
    return [{ address, cause: `"${String(key)}" is missing.` }];
  if (issue.code === 'invalid_union') {
    // The form that was meant is the one of the right type with the fewest faults.
    const [meant] = issue.errors
      .filter((faults) => !faults.some(({ code, path }) => code === 'invalid_type' && path.length === 0))
      .sort((a, b) => a.length - b.length);
    return (meant ?? issue.errors[0] ?? []).flatMap((inner) => explain(inner, address));
  }
  return [{ address, cause: `${String(key)}: ${issue.message.replace(/^Invalid \w+: /, '')}.` }];
}
