import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { digest } from '../support/digest.ts';
import { readText, readTextIfPresent } from '../support/files.ts';
import { isWithin } from '../support/paths.ts';
import { ownFolder } from './own-folder.ts';

interface Loan {
  file: string;
  /** Base64, or null when there was no file. */
  original: string | null;
  written: string;
}

export interface BorrowedFiles {
  write(file: string, text: string): void;
  restore(): void;
}

/**
 * Writes over files in the user's tree for the length of a run. Each original goes into a journal first,
 * so that after a SIGKILL the next run puts it back.
 */
export function borrowFiles(root: string): BorrowedFiles {
  const journal = path.join(root, '.dart_tool', 'green-gate', 'borrowed');
  const restore = () => {
    for (const name of existsSync(journal) ? readdirSync(journal) : []) {
      const { file, original, written } = JSON.parse(readText(path.join(journal, name))) as Loan;
      // Anything else in the file is the user's later work.
      if (isWithin(root, file) && readTextIfPresent(file) === written) {
        if (original === null) rmSync(file);
        else writeFileSync(file, Buffer.from(original, 'base64'));
      }
      rmSync(path.join(journal, name));
    }
  };
  restore();
  return {
    restore,
    write(file, written) {
      const loan: Loan = { file, original: existsSync(file) ? readFileSync(file, 'base64') : null, written };
      writeFileSync(path.join(ownFolder(root, 'borrowed'), digest(file)), JSON.stringify(loan));
      writeFileSync(file, written);
    },
  };
}
