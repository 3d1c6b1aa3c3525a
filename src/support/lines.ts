import { createReadStream } from 'node:fs';

const NEWLINE = 0x0a;

/** `cut` says that the line was longer than the limit, and only its start is given. */
export type LineListener = (line: string, cut: boolean) => void;

/** Splits bytes into lines in bounded memory, which `readline` cannot: one line may be a gigabyte. */
export function lineSplitter(limit: number, onLine: LineListener) {
  let parts: Buffer[] = [];
  let length = 0;
  const keep = (bytes: Buffer) => {
    if (length < limit) parts.push(bytes.subarray(0, limit - length));
    length += bytes.length;
  };
  const flush = () => {
    onLine(Buffer.concat(parts).toString().replace(/\r$/, ''), length > limit);
    parts = [];
    length = 0;
  };
  return {
    write(chunk: Buffer): void {
      let start = 0;
      for (let end = chunk.indexOf(NEWLINE); end !== -1; end = chunk.indexOf(NEWLINE, start)) {
        keep(chunk.subarray(start, end));
        flush();
        start = end + 1;
      }
      keep(chunk.subarray(start));
    },
    end(): void {
      if (length > 0) flush();
    },
  };
}

export async function readLines(file: string, limit: number, onLine: LineListener): Promise<void> {
  const splitter = lineSplitter(limit, onLine);
  for await (const chunk of createReadStream(file)) splitter.write(chunk);
  splitter.end();
}

/** Lines as Dart's tools count them. */
export function splitLines(text: string): string[] {
  return text.split(/\r\n|\r|\n/);
}
