import { readHeader } from '../../../syntax/directives.ts';
import { type Edit, edited } from '../edits.ts';
import { markOf } from '../marks.ts';
import { forwarder, oldDirectives } from './directives.ts';
import { type Depth, emptied, withoutPrints } from './empty.ts';
import type { Lineage, Versions } from './lineage.ts';
import { type Declaration, wording } from './outline.ts';
import { withOpenSwitches } from './parts.ts';
import { interfaceOf, putBack } from './put-back.ts';

/** What the tests and the compiler have asked for so far. */
export interface Demands {
  /** Names that must be as the head declares them. All else stays as at the base. */
  wanted: Set<string>;
  /** Those of them that the compiler missed. */
  missed: Set<string>;
  /** Declarations of the base that no longer compile. */
  broken: Set<Declaration>;
  /** By their ordinal in a declaration of the base: switches that lack a branch for something new. */
  open: Map<Declaration, number[]>;
}

export interface Rendering {
  texts: Map<string, string>;
  /** The old code in the texts. Each stands between the comments `old N`, with its index as N, and `end`. */
  olds: Declaration[];
  /** The code that was taken from the head, whose names are wanted in turn. */
  fromHead: string[];
}

const OF_EVERY_OBJECT = /^(toString|hashCode|operator==|noSuchMethod)$/;

/** The head's files, with changed declarations put back, removed ones restored, and new ones emptied. */
export function render(files: Versions[], lineage: Lineage, demands: Demands, depth: Depth): Rendering {
  const { ancestors, removed, renamed } = lineage;
  const rendering: Rendering = { texts: new Map(), olds: [], fromHead: [] };
  const isWanted = ({ names }: Declaration) => names.some((name) => demands.wanted.has(name));
  const take = (text: string) => {
    rendering.fromHead.push(text);
    return text;
  };

  function asOld(old: Declaration, text = old.text): string {
    const opened = withOpenSwitches(text, demands.open.get(old) ?? [], markOf('taken-out', old.key));
    return `/*old ${rendering.olds.push(old) - 1}*/${opened}/*end*/`;
  }

  function restored(old: Declaration): string {
    if (old.type) return typeText(old.type.header, old.type.members.map(restored));
    if (!demands.broken.has(old)) return asOld(old);
    return old.function?.body ? emptied(old, 'bodies', 'not-put-back') : '';
  }

  function added(head: Declaration): string {
    if (head.type) return typeText(take(head.type.header), head.type.members.map(added));
    return take(renamed.has(head) ? head.text : emptied(head, depth, 'taken-out'));
  }

  /** A new member of an old type. In place of an override, the base has what it inherits. */
  function addedMember(head: Declaration, oldMembers: Declaration[]): string {
    const [name = ''] = head.names;
    const overrides = /^\s*@override\b/m.test(head.text) || OF_EVERY_OBJECT.test(name);
    if (overrides ? !demands.missed.has(name) : !isWanted(head) && !name.startsWith('operator')) return '';
    if (head.function?.kind === 'setter' && oldMembers.some((old) => old.variable && old.names[0] === name))
      return '';
    // The constructors must give a new field its value.
    if (!head.function) take(head.owner ?? '');
    return added(head);
  }

  function changed(head: Declaration, old: Declaration, hasField: (name: string) => boolean): string {
    const gainsBody =
      head.function?.body && old.function?.kind !== 'constructor' && old.function && !old.function.body;
    if (gainsBody && demands.missed.has(head.names[0] ?? '')) return added(head);
    const isSame = interfaceOf(head) === interfaceOf(old);
    if (demands.broken.has(old) || (isWanted(head) && (!isSame || head.function?.initializers))) {
      const joined = demands.broken.has(old) ? undefined : putBack(head, old, hasField);
      const isField = head.owner && (head.variable || old.variable) && !demands.broken.has(old);
      if (!joined && isField) return asOld(old);
      if (!joined) return take(emptied(head, depth, isSame ? 'not-put-back' : 'taken-out'));
      take(joined.fromHead);
      return asOld(old, joined.text);
    }
    return wording(head.text) === wording(old.text) && !head.variable ? old.text : asOld(old);
  }

  function merged(head: Declaration): string {
    const old = ancestors.get(head)?.old;
    if (!old) return isWanted(head) || hasWantedExtension(head) ? added(head) : '';
    if (!head.type && !old.type) return changed(head, old, () => false);
    if (!head.type || !old.type) return isWanted(head) ? added(head) : restored(old);
    const oldMembers = old.type.members;
    const oldNames = new Set(oldMembers.flatMap(({ names }) => names));
    const hasField = (name: string) => oldNames.has(name) || demands.wanted.has(name);
    const members = head.type.members.map((member) => {
      const before = ancestors.get(member)?.old;
      return before ? changed(member, before, hasField) : addedMember(member, oldMembers);
    });
    // Also if it is the same, since a constructor may hand a new parameter to a supertype that it names.
    const header = isWanted(head) ? take(head.type.header) : old.type.header;
    return typeText(header, [...members, ...gone(oldMembers)]);
  }

  const gone = (olds: Declaration[] = []) => olds.filter((old) => removed.has(old)).map(restored);
  const hasWantedExtension = ({ type }: Declaration) =>
    type !== undefined &&
    /^\s*extension\s/m.test(type.header) &&
    type.members.some((member) => isWanted(member) || member.function?.kind === 'operator');

  const deleted = new Set(files.flatMap(({ file, head }) => (head ? [] : file)));
  for (const versions of files) {
    const { file, oldFile, head, base } = versions;
    const { text = '', declarations = [] } = head ?? base ?? {};
    const replace = (each: Declaration) => (head ? merged(each) : gone([each]).join(''));
    const edits: Edit[] = declarations.map((each) => ({
      ...each,
      text: declaresPrint(each.type?.members) ? withoutPrints(replace(each)) : replace(each),
    }));
    if (head) {
      const donors = declarations.flatMap((each) => ancestors.get(each)?.source ?? []);
      edits.push(...oldDirectives({ ...versions, head }, donors, deleted));
    }
    const whole = [edited(text, edits), ...(head ? gone(base?.declarations) : [])].join('\n');
    rendering.texts.set(file, declaresPrint(declarations) ? withoutPrints(whole) : whole);
    if (oldFile && !rendering.texts.has(oldFile) && !readHeader(text).isPart)
      rendering.texts.set(oldFile, forwarder(oldFile, file));
  }
  return rendering;
}

function typeText(header: string, members: string[]): string {
  return [header, ...members, '}'].join('\n');
}

function declaresPrint(declarations: Declaration[] = []): boolean {
  return declarations.some(({ names }) => names.includes('print'));
}
