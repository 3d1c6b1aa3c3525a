import { printable } from '../text.ts';

// A summary is HTML blocks alone. Markdown resumes only after a blank line, so no text may hold a line break.

const ENTITIES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  '\n': '&#10;',
};

export function escapeHtml(text: string): string {
  return printable(text).replace(/[&<>"\n]/g, (character) => ENTITIES[character] ?? '');
}

/** Code is also where GitHub leaves mentions, issue numbers and emoji names alone. */
export function code(text: string): string {
  return `<code>${escapeHtml(text)}</code>`;
}

export function pre(text: string, language?: 'diff' | 'sh'): string {
  return `<pre${language ? ` lang="${language}"` : ''}><code>${escapeHtml(text.trimEnd())}</code></pre>`;
}

/** One of our sentences, in which backticks mark code. */
export function prose(text: string): string {
  return escapeHtml(text).replace(/`([^`]+)`/g, '<code>$1</code>');
}

export function link(html: string, url: string | undefined): string {
  return url ? `<a href="${escapeHtml(url)}">${html}</a>` : html;
}

export function folded(title: string, body: string, isOpen = false): string {
  return `<details${isOpen ? ' open' : ''}><summary>${title}</summary>\n${body}</details>\n`;
}
