import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);

// src/support/words.ts
function formatCount(count) {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}
function plural(count, one, many = `${one}s`) {
  return `${formatCount(count)} ${count === 1 ? one : many}`;
}
function formatSeconds(seconds) {
  if (seconds < 60) return `${seconds.toFixed(1)} s`;
  return `${Math.floor(seconds / 60)} min ${Math.floor(seconds % 60)} s`;
}
function secondsSince(start) {
  return Math.round(performance.now() - start) / 1e3;
}
function listSome(items, most = 5) {
  const shown = items.slice(0, most).join(", ");
  return items.length > most ? `${shown} and ${formatCount(items.length - most)} more` : shown;
}
function shorten(text, limit) {
  if (text.length <= limit) return text;
  const gap = " \u2026 [cut] \u2026 ";
  const half = Math.max(1, Math.floor((limit - gap.length) / 2));
  return Buffer.from(text.slice(0, half) + gap + text.slice(-half)).toString();
}
function firstLine(text) {
  return text.trimStart().split("\n", 1)[0] ?? "";
}

export {
  formatCount,
  plural,
  formatSeconds,
  secondsSince,
  listSome,
  shorten,
  firstLine
};
