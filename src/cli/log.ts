import { type DestinationStream, destination, type Logger, pino } from 'pino';
import { codeOf, messageOf } from '../host-error.ts';
import { hidingSecretsOf } from './secrets.ts';
import type { Settings } from './settings.ts';

/** Standard error, which leaves standard output to the few lines meant for people. */
function standardError(): DestinationStream {
  // A full disk must cost log lines, not the process or its memory.
  return destination({ dest: 2, sync: true, maxLength: 1_000_000 }).on('error', () => {});
}

/** JSON lines. Errors are cut down to a few fields, because those of libraries carry URLs, tokens and whole requests. */
export function createLog(settings: Settings, stream = standardError()): Logger {
  const hide = hidingSecretsOf(settings);
  const describe = (error: unknown): object => ({
    message: hide(messageOf(error)),
    code: codeOf(error),
    ...(error instanceof Error && { stack: hide(error.stack), cause: error.cause && describe(error.cause) }),
  });
  return pino({ level: settings.LOG_LEVEL, serializers: { err: describe } }, stream);
}
