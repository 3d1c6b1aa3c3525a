import { createHash } from 'node:crypto';

/** A SHA-256 of the parts, in hex. Parts cannot run into each other. */
export function digest(...parts: unknown[]): string {
  return createHash('sha256').update(JSON.stringify(parts)).digest('hex');
}
