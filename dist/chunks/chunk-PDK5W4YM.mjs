import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);

// src/syntax/likeness.ts
function trigrams(words) {
  return new Set(words.slice(2).map((word, index) => `${words[index]} ${words[index + 1]} ${word}`));
}
function countShared(ours, theirs) {
  let shared = 0;
  for (const each of ours) if (theirs.has(each)) shared++;
  return shared;
}
function dice(ours, theirs) {
  return 2 * countShared(ours, theirs) / (ours.size + theirs.size || 1);
}

export {
  trigrams,
  countShared,
  dice
};
