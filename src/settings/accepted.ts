import * as z from 'zod';
import { asMap, parseYamlMap } from '../support/files.ts';

const NO_REASON = 'expected the reason for accepting this finding, as in `id: reason`';

/** As an input or a flag it is YAML text. A list may hold `id: reason` pairs, or `id` and `reason` keys. */
function asReasons(stated: unknown): unknown {
  const value =
    typeof stated === 'string'
      ? parseYamlMap(`ids:\n${stated.replace(/^/gm, '  ')}`, 'accepted').ids
      : stated;
  if (!Array.isArray(value)) return value ?? {};
  const entries = value.flatMap((item) => {
    if (asMap(item) !== item) return [[item, undefined]];
    return 'id' in item ? [[item.id, item.reason]] : Object.entries(item);
  });
  return Object.fromEntries(entries);
}

export const acceptedFields = {
  accepted: z
    .preprocess(asReasons, z.record(z.string(), z.string(NO_REASON).trim().min(1, NO_REASON), NO_REASON))
    .default({})
    .describe(
      'Findings of the integrity and vacuity gates that the team accepts, as a YAML map from id to reason.',
    ),
};
