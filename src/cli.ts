#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { description, version } from '../package.json';
import { addCheckCommand } from './commands/check.ts';
import { addContractCommand } from './commands/contract.ts';
import { addFixCommand } from './commands/fix.ts';
import { addInitCommand } from './commands/init.ts';
import { addMcpCommand } from './commands/mcp.ts';
import { addMergeCommand } from './commands/merge.ts';
import { printReport } from './commands/output.ts';
import { redactor } from './report/redact.ts';
import { inert, printable } from './report/text.ts';
import { EXIT_CODES, emptyReport } from './report/verdict.ts';
import { describeError } from './support/errors.ts';

// Red until a command says otherwise, whatever ends the process.
process.exitCode = EXIT_CODES.undetermined;
// A reader that has seen enough, such as `head`, changes no verdict.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

const program = new Command('green-gate').description(description).version(version).exitOverride();
addCheckCommand(program);
addContractCommand(program);
addFixCommand(program);
addInitCommand(program);
addMcpCommand(program);
addMergeCommand(program);
try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : EXIT_CODES.undetermined;
  else {
    const reason = redactor([])(describeError(error));
    process.stderr.write(`${inert(printable(reason))}\n`);
    process.exitCode = EXIT_CODES.undetermined;
    if (process.argv.includes('--json')) printReport(emptyReport(reason), true);
  }
}
