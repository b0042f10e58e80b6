/** A problem that the host can fix. Its message says how, and is printed alone, without a stack trace. */
export class HostError extends Error {}

/** A refused connection to a name with several addresses has a code but no message. */
export const messageOf = (error: unknown) =>
  error instanceof Error ? error.message || String(codeOf(error)) : String(error);

/** The `code` of a system, database or discord.js error. */
export const codeOf = (error: unknown) => (error instanceof Error && 'code' in error ? error.code : undefined);
