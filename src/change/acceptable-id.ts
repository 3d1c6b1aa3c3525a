import { idMaker } from '../report/finding-id.ts';

/** As `idMaker`, for ids that become keys under `accepted`. With a letter first, YAML takes none for a number. */
export function acceptableIdMaker(gate: string): ReturnType<typeof idMaker> {
  const idOf = idMaker(gate);
  return (...parts) => idOf(...parts).replace(/^\d/, (digit) => 'abcdef'.charAt(Number(digit) % 6));
}
