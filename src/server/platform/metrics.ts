import { Counter, Gauge, Histogram, Registry } from 'prom-client';

/** What a node counts. Only `requests` is by brand, so a thousand brands add a few thousand series and no more. */
export class Metrics {
  readonly registry = new Registry();
  private readonly registers = [this.registry];
  /** Cached pages sent since the last scrape, by brand. A counter's labels cost too much for that path. */
  private readonly hits = new Map<string, number>();

  readonly requests: Counter<'tenant' | 'status'> = new Counter({
    name: 'marquee_requests_total',
    help: 'Requests answered, by brand and class of status.',
    labelNames: ['tenant', 'status'],
    registers: this.registers,
    collect: () => {
      this.hits.forEach((count, tenant) => this.requests.inc({ tenant, status: '2xx' }, count));
      this.hits.clear();
    },
  });

  readonly durations = new Histogram({
    name: 'marquee_request_duration_seconds',
    help: 'Time to answer, by route. Cached pages are not timed.',
    labelNames: ['method', 'route'],
    buckets: [0.005, 0.025, 0.1, 0.25, 1, 5],
    registers: this.registers,
  });

  readonly renders = new Counter({
    name: 'marquee_page_renders_total',
    help: 'Pages rendered, because they were not cached or had changed.',
    registers: this.registers,
  });

  readonly backgroundFailures = new Counter({
    name: 'marquee_background_failures_total',
    help: 'Failures of jobs and other work that no request waits for.',
    registers: this.registers,
  });

  countCachedPage(tenantId: string): void {
    this.hits.set(tenantId, (this.hits.get(tenantId) ?? 0) + 1);
  }

  /** A figure that is read at each scrape. */
  gauge(name: string, help: string, read: () => number | Promise<number>): void {
    new Gauge({
      name,
      help,
      registers: this.registers,
      async collect() {
        this.set(await read());
      },
    });
  }
}
