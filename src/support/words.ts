export function formatCount(count: number): string {
  // Not toLocaleString: loading its tables takes longer than the rest of a report.
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${formatCount(count)} ${count === 1 ? one : many}`;
}

export function formatSeconds(seconds: number): string {
  if (seconds < 60) return `${seconds.toFixed(1)} s`;
  return `${Math.floor(seconds / 60)} min ${Math.floor(seconds % 60)} s`;
}

export function secondsSince(start: number): number {
  return Math.round(performance.now() - start) / 1000;
}

/** The first few items, and how many more there are. */
export function listSome(items: readonly string[], most = 5): string {
  const shown = items.slice(0, most).join(', ');
  return items.length > most ? `${shown} and ${formatCount(items.length - most)} more` : shown;
}

/** Keeps the start and the end of a text that is too long: causes stand at one, conclusions at the other. */
export function shorten(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const gap = ' … [cut] … ';
  const half = Math.max(1, Math.floor((limit - gap.length) / 2));
  // The round trip mends split surrogates, and lets go of the long text, which a slice would hold on to.
  return Buffer.from(text.slice(0, half) + gap + text.slice(-half)).toString();
}

export function firstLine(text: string): string {
  return text.trimStart().split('\n', 1)[0] ?? '';
}
