import type { Limits } from '../../../process/execute.ts';
import { messageOf, UserError } from '../../../support/errors.ts';
import { oncePer } from '../../../support/once.ts';
import { firstLine, listSome, shorten } from '../../../support/words.ts';
import type { Parsed, Rule } from '../../../syntax/ast-grep.ts';
import { searchDart } from '../../../syntax/ast-grep.ts';
import { type Check, type Clause, clausesOf, type Evidence, itemsOf, type Observation } from '../checks.ts';
import type { Tree } from '../graphs/tree.ts';
import type { Contract } from '../load.ts';
import type { PatternTerm } from '../schema.ts';
import { matchesExample, readyRule } from './dart-pattern.ts';
import { pathMatcher } from './globs.ts';

export function patternClauses(contract: Contract): Clause<PatternTerm>[] {
  return clausesOf(contract, 'patterns').flatMap(itemsOf);
}

export function patternChecks(contract: Contract): Check[] {
  const clauses = patternClauses(contract);
  const terms = clauses.map(({ term }) => term);
  const searchOf = oncePer((evidence: Evidence) => search(terms, evidence));
  return clauses.map(({ term, ...place }, index) => ({
    ...place,
    rule: term.name,
    claim: `${shown(term)} ${term.forbid ? 'does not occur' : 'occurs'} in ${term.in.join(', ')}`,
    async observe(evidence) {
      const { scopes, parsed } = await searchOf(evidence);
      const scope = scopes[index] as Scope;
      return 'doubt' in scope ? scope : observe(term, `rule${index}`, scope.files, parsed);
    },
  }));
}

function shown(term: PatternTerm): string {
  const rule = term.forbid ?? term.require;
  if (typeof rule === 'string') return `\`${shorten(rule.replace(/\s+/g, ' '), 200)}\``;
  return term.name ?? `code like \`${shorten(firstLine(term.example), 200)}\``;
}

/** The rule as ast-grep needs it. Throws a `UserError` unless it matches its own example. */
export async function provenRule(term: PatternTerm, limits: Limits): Promise<Rule> {
  const rule = await readyRule(term.forbid ?? term.require ?? {}, limits);
  if (await matchesExample(rule, term.example, limits)) return rule;
  const hint = /\b(if|for|while)\b.*\{ *\$\$\$/.test(JSON.stringify(term))
    ? '`{ $$$ }` cannot be the body of an if, for or while: write a rule with `kind` and `has`.'
    : 'Correct one of them.';
  throw new UserError(`The rule for ${shown(term)} does not match its example. ${hint}`);
}

type Scope = { rule: Rule; files: string[] } | { doubt: string };

/** Each rule is tried alone, so that a broken one spoils no other. Then the files are parsed once for all. */
async function search(terms: PatternTerm[], { run, tree }: Evidence) {
  const limits = { timeout: run.configuration.settings.timeout, signal: run.signal };
  const scopes: Scope[] = [];
  for (const term of terms) {
    try {
      scopes.push({ rule: await provenRule(term, limits), files: coveredFiles(term, tree) });
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      scopes.push({ doubt: messageOf(error) });
    }
  }
  const sound = scopes.flatMap((scope, index) => ('rule' in scope ? { ...scope, id: `rule${index}` } : []));
  const files = sound.flatMap((scope) => scope.files).filter((file) => file.endsWith('.dart'));
  const texts = new Map(files.map((file) => [file, tree.sources.get(file) ?? '']));
  const rules = Object.fromEntries(sound.map(({ id, rule }) => [id, rule]));
  return { scopes, parsed: await searchDart(texts, rules, limits) };
}

/** Each glob must cover a file: a typo in one of several would switch the rule off there. */
function coveredFiles(term: PatternTerm, tree: Tree): string[] {
  const candidates = term['dart-only'] ? tree.files.filter((file) => file.endsWith('.dart')) : tree.files;
  const files = candidates.filter(pathMatcher(term.in));
  const idle = term.in.find((glob) => !glob.startsWith('!') && !files.some(pathMatcher([glob])));
  if (files.length > 0 && !idle) return files;
  throw new UserError(
    `The rule for ${shown(term)} covers no file in ${idle ?? term.in.join(', ')}. Paths start at the repository's root.`,
  );
}

function observe(term: PatternTerm, id: string, files: string[], parsed: Map<string, Parsed>): Observation {
  const foreign = files.filter((file) => !parsed.has(file));
  const broken = files.flatMap((file) => {
    const [error] = parsed.get(file)?.errors ?? [];
    return error ? `${file}:${error.line}` : [];
  });
  const doubt = [
    foreign.length > 0 &&
      `The rule for ${shown(term)} covers files that are not Dart: ${listSome(foreign)}. Narrow \`in\` to *.dart, or set \`dart-only: true\`.`,
    broken.length > 0 && `These files do not parse: ${listSome(broken)}. Mend them.`,
  ]
    .filter(Boolean)
    .join(' ');
  const matches = files.flatMap((file) => {
    const result = parsed.get(file);
    return result?.errors.length === 0 ? (result.matches[id] ?? []).map((match) => ({ file, match })) : [];
  });
  if (term.require) {
    const message = `Nothing in ${term.in.join(', ')} matches ${shown(term)}. An example:\n${term.example}`;
    return doubt ? { doubt } : { sightings: matches.length > 0 ? [] : [{ message }] };
  }
  const sightings = matches.map(({ file, match }) => ({
    file,
    line: match.line,
    message: `${shown(term)} is forbidden here: ${shorten(firstLine(match.text), 200)}`,
    identity: match.text.replace(/\s+/g, ''),
  }));
  return { sightings, doubt: doubt || undefined };
}
