/** A problem that the user can mend. Its message names the cause and the remedy, and no stack is shown. */
export class UserError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** What to show for an error that reached the top: ours keep their stack. */
export function describeError(error: unknown): string {
  if (error instanceof UserError) return error.message;
  return `Green Gate hit an unexpected error: ${error instanceof Error ? error.stack : error}`;
}
