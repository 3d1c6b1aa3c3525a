/** `test` or `describe` itself, except on Windows, where it skips and says why. */
export function onPosix(declare) {
  if (process.platform !== 'win32') return declare;
  return (name, ...rest) => declare.skip(`${name} (SKIPPED: it needs a POSIX shell and signals)`, ...rest);
}
