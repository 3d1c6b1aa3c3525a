/** Each run of three words. */
export function trigrams(words: readonly string[]): Set<string> {
  return new Set(words.slice(2).map((word, index) => `${words[index]} ${words[index + 1]} ${word}`));
}

export function countShared(ours: ReadonlySet<string>, theirs: ReadonlySet<string>): number {
  let shared = 0;
  for (const each of ours) if (theirs.has(each)) shared++;
  return shared;
}

/** Dice's coefficient: 0 for sets with nothing in common, and 1 for equal ones. */
export function dice(ours: ReadonlySet<string>, theirs: ReadonlySet<string>): number {
  return (2 * countShared(ours, theirs)) / (ours.size + theirs.size || 1);
}
