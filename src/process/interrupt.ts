import { setMaxListeners } from 'node:events';

/** Aborts when the process is asked to stop, so that a run can kill its children, restore files and report. */
export function interruptSignal(): AbortSignal {
  const controller = new AbortController();
  setMaxListeners(0, controller.signal);
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK']) process.on(name, () => controller.abort());
  return controller.signal;
}

/** A controller that also aborts when `parent` does. */
export function childController(parent: AbortSignal | undefined): AbortController {
  const controller = new AbortController();
  setMaxListeners(0, controller.signal);
  if (parent?.aborted) controller.abort();
  parent?.addEventListener('abort', () => controller.abort(), { signal: controller.signal });
  return controller;
}
