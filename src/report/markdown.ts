import { oneLine } from './text.ts';

/** At least `least` backticks, and more than any run of them in the text. */
export function fenceFor(text: string, least: number): string {
  return '`'.repeat((text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), least));
}

/** Any text as inline code. */
export function span(text: string): string {
  const fence = fenceFor(text, 1);
  return [fence, oneLine(text), fence].join(fence.length > 1 ? ' ' : '');
}
