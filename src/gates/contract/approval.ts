import { writeFileSync } from 'node:fs';
import * as z from 'zod';
import { asOperand, commandLine } from '../../process/command.ts';
import { parseJson, readTextIfPresent } from '../../support/files.ts';
import { approvalOf } from './files.ts';
import type { Contract } from './load.ts';

const APPROVAL_VERSION = 1;
const approvalSchema = z.object({ version: z.literal(APPROVAL_VERSION), digest: z.string() });

export function approve({ path, digest }: Contract): void {
  writeFileSync(approvalOf(path), `${JSON.stringify({ version: APPROVAL_VERSION, digest }, null, 2)}\n`);
}

/** The cause and the remedy, unless exactly this text was approved. */
export function whyUnapproved({ path, file, digest }: Contract): string | undefined {
  const text = readTextIfPresent(approvalOf(path));
  const approved = parseJson(text, approvalSchema)?.digest;
  if (approved === digest) return undefined;
  const command = commandLine('.', ['green-gate', 'contract', 'approve', asOperand(file)]);
  const remedy = `Have the ticket's owner read it and run \`${command}\`.`;
  if (text === undefined) return `${file} is not approved. ${remedy}`;
  if (approved) return `${file} was edited after it was approved. Undo the edit. Or: ${remedy}`;
  return `${approvalOf(file)} is damaged, or from a newer Green Gate. ${remedy}`;
}
