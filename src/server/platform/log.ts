import { type DestinationStream, type Level, type Logger, pino } from 'pino';

interface Line {
  msg: string;
  error?: { message: string; stack?: string };
}

/** A person at a terminal gets sentences in place of JSON. */
const TERMINAL: DestinationStream = {
  write(json) {
    const { msg, error } = JSON.parse(json) as Line;
    console.error(error ? `${msg}: ${error.message}\n${error.stack ?? ''}` : msg);
  },
};

/** One JSON object a line, on standard error. */
export function createLog(
  level: Level = process.stderr.isTTY ? 'warn' : 'info',
  stream: DestinationStream = process.stderr.isTTY ? TERMINAL : process.stderr,
): Logger {
  return pino(
    { level, timestamp: pino.stdTimeFunctions.isoTime, formatters: { level: (label) => ({ level: label }) } },
    stream,
  );
}
