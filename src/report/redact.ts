const MASK = '***';
const URL_CREDENTIALS = /(?<=:\/\/)[^\s/?#'"]{1,2000}(?=@)/g;
/** A matcher that shows where two strings differ cuts them short, and so would leave a piece of a secret. */
const BESIDE_ELLIPSIS = /(?<![^\s'"])[^\s'"]{4,200}(?= (\.\.\.|…))|(?<=(\.\.\.|…) )[^\s'"]{4,200}/g;

/** Fields that tools compare or follow. They hold nothing that a program printed. */
const STRUCTURE = new Set([
  ...[
    'id',
    'verdict',
    'severity',
    'file',
    'files',
    'path',
    'name',
    'runner',
    'engine',
    'commit',
    'base',
    'status',
  ],
  ...['filesNotRun', 'goldenFailures', 'notMeasured', 'observed', 'covered', 'uncovered'],
]);

export type Redactor = (text: string) => string;

/** Values such as `1` and `true` are no secrets, and masking them would make every message unreadable. */
export function redactor(secrets: readonly string[]): Redactor {
  const hidden = [...new Set(secrets.flatMap((secret) => [secret, ...secret.split(/\r?\n/)]))]
    .filter((secret) => secret.length >= 4 && !/^(true|false)$/.test(secret))
    .sort((a, b) => b.length - a.length);
  const maskPiece = (piece: string) => (hidden.some((secret) => secret.includes(piece)) ? MASK : piece);
  return (text) =>
    hidden
      .reduce((rest, secret) => rest.replaceAll(secret, MASK), text)
      .replace(BESIDE_ELLIPSIS, maskPiece)
      .replace(URL_CREDENTIALS, MASK);
}

/** A copy of a report, or of any part of one, with its free text redacted. */
export function redactAll<Value>(value: Value, redact: Redactor): Value {
  if (typeof value === 'string') return redact(value) as Value;
  if (Array.isArray(value)) return value.map((item) => redactAll(item, redact)) as Value;
  if (typeof value !== 'object' || value === null) return value;
  const entries = Object.entries(value).map(([key, field]) => {
    if (key === 'fingerprint') return [key, String(field).replace(/::.*/s, redact)];
    return [key, STRUCTURE.has(key) ? field : redactAll(field, redact)];
  });
  return Object.fromEntries(entries);
}

/** `NAME=***`, for commands that are shown. */
export function maskDefine(define: string): string {
  return define.replace(/=.*/s, `=${MASK}`);
}
