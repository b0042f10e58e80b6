import { type DestinationStream, destination, type Logger, pino } from 'pino';

/** JSON lines on standard error, which leaves standard output to the few lines meant for people. */
export function createLog(stream: DestinationStream = destination({ dest: 2, sync: true })): Logger {
  return pino({}, stream);
}
