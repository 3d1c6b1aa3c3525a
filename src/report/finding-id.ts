import { digest } from '../support/digest.ts';

/**
 * Makes the ids of one gate's findings. `identity` is what makes a finding itself, and holds no line
 * number. Like findings in one file are told apart by their order, so ask for them from top to bottom.
 */
export function idMaker(gate: string): (file: string, ...identity: string[]) => string {
  const seen = new Map<string, number>();
  return (file, ...identity) => {
    const key = JSON.stringify([file, identity]);
    const occurrence = seen.get(key) ?? 0;
    seen.set(key, occurrence + 1);
    return withFile(digest(gate, identity, occurrence).slice(0, 12), file);
  };
}

/** Mixes the file in by XOR, so that mixing it in again takes it out: an id can follow a renamed file. */
export function withFile(id: string, file: string): string {
  return (BigInt(`0x${id}`) ^ BigInt(`0x${digest(file).slice(0, 12)}`)).toString(16).padStart(12, '0');
}
