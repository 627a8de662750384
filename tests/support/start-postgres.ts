import { ensurePgBouncer } from '../../scripts/pgbouncer.js';
import { startPostgres } from '../../scripts/postgres.js';

export function setup(project) {
  // Here, since two test files cannot run apt at once.
  ensurePgBouncer();
  const { url, stop } = startPostgres();
  project.provide('postgresUrl', url);
  return stop;
}
