/** A problem that the host can fix. Its message says how, and is printed alone, without a stack trace. */
export class HostError extends Error {}

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

/** The `code` of a system, database or discord.js error. */
export const codeOf = (error: unknown) => (error instanceof Error && 'code' in error ? error.code : undefined);
