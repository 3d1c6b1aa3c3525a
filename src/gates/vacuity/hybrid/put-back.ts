import type { DartFunction } from '../../../syntax/functions.ts';
import { type Declaration, wording } from './outline.ts';
import {
  assemble,
  headOf,
  type Initializer,
  initializersOf,
  isGenerative,
  withOldDefaults,
} from './parts.ts';
import { renamedParameters, withRenames } from './renames.ts';

/** All of a declaration that its callers depend on. */
export function interfaceOf({ function: dartFunction, variable, names, type }: Declaration): string {
  const text = dartFunction?.signature.text ?? variable?.head ?? type?.header ?? names.join();
  // `wording` leaves out `const`.
  return wording(text.replace(/@[\w$.]+(\(.*\))?/g, '').replace(/^\s*(static\s+)?const\s/m, '$1constant '));
}

/**
 * The old behaviour behind the new interface, and which of that text is from the head. Undefined where the
 * two are too unlike to be joined. `hasField` says which fields the class will have.
 */
export function putBack(
  head: Declaration,
  old: Declaration,
  hasField: (name: string) => boolean,
): { text: string; fromHead: string } | undefined {
  if (head.variable && old.variable) {
    const isAlias = /\b(typedef|class)\s/.test(head.variable.head);
    const value = isAlias ? head.variable.value : old.variable.value;
    return { text: `${head.variable.head}${value ? `= ${value}` : ''};`, fromHead: head.variable.head };
  }
  const [ours, theirs] = [head.function, old.function];
  if (!ours || !theirs || ours.kind !== theirs.kind || isGenerative(ours) !== isGenerative(theirs))
    return undefined;
  const signature = withOldDefaults(headOf(head, ours), headOf(old, theirs));
  const added = addedInitializers(ours, theirs).filter(({ field = '' }) => hasField(field));
  const isParameter = ({ field }: Initializer) =>
    field !== undefined && `${wording(signature)} `.includes(`this . ${field} `);
  const initializers = [...added, ...initializersOf(theirs).filter((each) => !isParameter(each))];
  const rest = withRenames(assemble('', initializers, theirs.body?.text), renamedParameters(head, old), true);
  return {
    text: signature + rest,
    fromHead: assemble(signature, added),
  };
}

function addedInitializers(ours: DartFunction, theirs: DartFunction): Initializer[] {
  const assigned = new Set(initializersOf(theirs).map(({ field }) => field));
  return initializersOf(ours).filter(({ field }) => field && !assigned.has(field));
}
