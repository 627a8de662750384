import type { Job } from '../jobs';

/** Brings a node's copy of something up to date when a notice says so. */
export class Refresher {
  /** Resolves once no refresh is running. */
  idle: Promise<unknown> = Promise.resolve();
  private hasFailed = false;

  /** A notice is not sent twice, so a refresh that failed is retried. */
  readonly retrying: Job = { everyMs: 1000, run: async () => this.hasFailed && (await this.run()) };

  constructor(private readonly refresh: () => Promise<void>) {}

  /** One refresh at a time, so that an older result cannot overwrite a newer one. */
  run(): Promise<void> {
    const done = this.idle.then(this.refresh);
    this.idle = done.then(
      () => (this.hasFailed = false),
      () => (this.hasFailed = true),
    );
    return done;
  }
}
