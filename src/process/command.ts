/** A program and its arguments. With `shell`, `program` is a line that the user wrote for the system's shell. */
export interface Command {
  program: string;
  args: string[];
  cwd: string;
  shell?: boolean;
}

/** Quotes for a POSIX shell, so that a printed command can be pasted whatever names it holds. */
export function quote(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** The line that runs `words` in `folder`, when pasted at the repository's root. */
export function commandLine(folder: string, words: readonly string[]): string {
  return inFolder(folder, words.map(quote).join(' '));
}

export function inFolder(folder: string, line: string): string {
  return folder === '.' ? line : `cd ${quote(asOperand(folder))} && ${line}`;
}

/** Keeps a relative path from being read as an option. */
export function asOperand(path: string): string {
  return path.startsWith('-') ? `./${path}` : path;
}

/** cmd.exe, which runs Flutter's launchers, takes 8,191 characters. */
const MAX_OPERAND_CHARACTERS = process.platform === 'win32' ? 7000 : 100_000;

/** Splits operands into as few lists as fit on a command line. */
export function fitCommandLine(operands: readonly string[], limit = MAX_OPERAND_CHARACTERS): string[][] {
  const lists: string[][] = [];
  let room = 0;
  for (const operand of operands) {
    const size = Buffer.byteLength(operand) + 3;
    if (size > room) {
      lists.push([]);
      room = limit;
    }
    lists.at(-1)?.push(operand);
    room -= size;
  }
  return lists;
}
