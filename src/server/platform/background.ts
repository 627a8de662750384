import type { FastifyBaseLogger } from 'fastify';
import { isOutage } from './db/failures';
import type { JobContext } from './jobs';
import { loggable } from './loggable';
import type { Metrics } from './metrics';

const OUTAGE_LOG_MS = 30_000;

/** Reports failures of work that no request waits for. An outage fails every job each second, so it is logged only every 30 seconds. */
export function backgroundReporter(log: FastifyBaseLogger, metrics: Metrics): JobContext['onError'] {
  let quietUntilMs = 0;
  return (error, tenant) => {
    metrics.backgroundFailures.inc();
    if (!isOutage(error)) return log.error({ tenant, error: loggable(error) }, 'Background work failed');
    if (performance.now() < quietUntilMs) return;
    quietUntilMs = performance.now() + OUTAGE_LOG_MS;
    log.error({ error: { message: loggable(error).message } }, 'The database cannot be reached');
  };
}
