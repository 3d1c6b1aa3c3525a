/** One line of JSON. The escape keeps a test's text from being a runner's command when the line is logged. */
export function renderJson(value: unknown): string {
  return `${JSON.stringify(value).replaceAll('##[', '#\\u0023[')}\n`;
}
