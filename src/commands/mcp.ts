import type { Command } from 'commander';
import { interruptSignal } from '../process/interrupt.ts';
import { addLoopFlags } from './fix.ts';

export function addMcpCommand(program: Command): void {
  const command = program
    .command('mcp')
    .description(
      'Serve the fix loop to a coding agent, over the Model Context Protocol on standard input and output.',
    );
  const openLoop = addLoopFlags(command);
  command.action(async (dir: string) => {
    const { serve } = await import('../fix/mcp/server.ts');
    await serve(() => openLoop(dir), interruptSignal());
    process.exitCode = 0;
  });
}
