import { once } from 'node:events';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import * as z from 'zod';
import { version } from '../../../package.json';
import { childController } from '../../process/interrupt.ts';
import { renderBrief } from '../../report/loop-brief.ts';
import { describeGoal } from '../../report/loop-words.ts';
import { renderPlan, renderTerminal } from '../../report/terminal.ts';
import type { Target } from '../../run/check.ts';
import { plan } from '../../run/plan.ts';
import { writeReportFiles } from '../../run/report-files.ts';
import type { GoalCommand } from '../goal/command.ts';
import { goalOf, reportOf, runLoop } from '../loop.ts';
import { type Step, stepper } from './stepper.ts';

type Open = () => Promise<{ target: Target; goal?: GoalCommand }>;

const HEARTBEAT_MILLISECONDS = 5000;
const ASKING =
  'When you have edited, call `round`. If you need a product decision or a secret, do not guess: call it with `needsDecision`.';
const ROUND = {
  description:
    'Judges your edits since the last call, applies the built-in fixes and runs the gates. Call it before you edit. It answers `green`, `continue` with a brief to act on, or `stop` with a reason to tell the user. A forbidden edit is undone.',
  inputSchema: {
    needsDecision: z
      .string()
      .max(2000)
      .optional()
      .describe('Your question, if you need a product decision or a secret. It stops the package.'),
    restart: z
      .boolean()
      .optional()
      .describe('After a stop, begins a new loop. Only when the user has made the decision.'),
  },
};

/** Serves until the client leaves or `interrupt` aborts. Edits that the agent has not handed in stay as they are. */
export async function serve(open: Open, interrupt: AbortSignal): Promise<void> {
  const closing = childController(interrupt);
  const { signal } = closing;
  const server = new McpServer({ name: 'green-gate', version });
  const rounds = roundKeeper(open, signal);

  const about =
    'States the goal: packages, gates, targets, budget, deadlines, forbidden fixes and commands. Runs nothing.';
  server.registerTool('plan', { description: about, annotations: { readOnlyHint: true } }, async () => {
    const { target, goal } = await open();
    const { stated } = await goalOf(target, { signal, goal });
    const planned = goal ? undefined : await plan(target);
    const text = [...describeGoal(stated), '', planned ? renderPlan(planned) : ''].join('\n');
    return result(text, { goal: stated, plan: planned });
  });

  server.registerTool('round', ROUND, async (request, { signal: cancelled, sendNotification, _meta }) => {
    const progressToken = _meta?.progressToken;
    let progress = 0;
    // Clients give up on a call that stays silent.
    const heartbeat = setInterval(() => {
      if (progressToken === undefined) return;
      sendNotification({
        method: 'notifications/progress',
        params: { progressToken, progress: ++progress },
      }).catch(() => {});
    }, HEARTBEAT_MILLISECONDS);
    return answerOf(await rounds.next(request, cancelled).finally(() => clearInterval(heartbeat)));
  });

  process.stdin.on('end', () => closing.abort());
  await server.connect(new StdioServerTransport());
  if (!signal.aborted) await once(signal, 'abort');
  await rounds.idle();
  await server.close();
}

function roundKeeper(open: Open, signal: AbortSignal) {
  let advance: ReturnType<typeof stepper> | undefined;
  let stopped: Step | undefined;
  /** Kept until a client has had it, so that a call which is repeated after a timeout costs no round. */
  let pending: Promise<Step> | undefined;

  const begin = () =>
    stepper(async (fixer) => {
      const { target, goal } = await open();
      const report = reportOf(await runLoop(target, { signal, goal, fixer, say: () => {} }));
      writeReportFiles(target.repository.dir, report);
      return report;
    });

  async function step({
    needsDecision,
    restart,
  }: {
    needsDecision?: string;
    restart?: boolean;
  }): Promise<Step> {
    if (stopped && !restart) return stopped;
    stopped = undefined;
    const current = advance ?? begin();
    advance = undefined;
    const next = await current({ decision: needsDecision });
    if ('brief' in next) advance = current;
    else if (next.report.loop?.stop) stopped = next;
    return next;
  }

  return {
    async next(request: Parameters<typeof step>[0], cancelled: AbortSignal): Promise<Step> {
      pending ??= step(request);
      const mine = pending;
      const outcome = await mine.catch(() => undefined);
      // A green that nobody heard is not kept: the tree may change before the next call.
      if (pending === mine && !(cancelled.aborted && outcome && 'brief' in outcome)) pending = undefined;
      return mine;
    },
    idle: async () => pending?.catch(() => {}),
  };
}

function answerOf(step: Step) {
  if ('brief' in step)
    return result(`continue\n\n${renderBrief(step.brief, ASKING)}`, { status: 'continue', ...step });
  const { loop, verdict } = step.report;
  const status = loop?.status === 'green' ? 'green' : 'stop';
  return result(`${status}\n\n${renderTerminal(step.report)}`, { status, stop: loop?.stop, verdict, loop });
}

function result(text: string, structuredContent: Record<string, unknown>) {
  return { content: [{ type: 'text' as const, text }], structuredContent };
}
