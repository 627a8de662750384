import { defineConfig } from 'vitest/config';
import { alias } from './scripts/aliases.js';

const ON_BOTH_DATABASES = 'tests/{server,conformance}/**/*.test.ts';
const WITHOUT_DATABASE =
  'tests/{server/tenant-files,server/page-files,server/layers,server/family-chains,server/parsers,server/kept-folders,server/site-changes,server/published-layer,conformance/api-breaks,conformance/data-files,conformance/manifests,conformance/sample-family,conformance/stories,conformance/wording}.test.ts';
/** The kind of database makes no difference to the first, which is long. The others need several processes on one. */
const ON_POSTGRES_ONLY =
  'tests/{conformance/flag-proof,server/two-nodes,server/publishing-nodes,server/publishing-model,server/faults,server/pooler,server/time-limits,server/unusable-database,server/operations,server/caps,server/going-live}.test.ts';

const WITH_DATABASE = { setupFiles: 'tests/support/after-each-file.ts' };

export default defineConfig({
  resolve: { alias },
  test: {
    allowOnly: false,
    reporters: 'dot',
    // Loading the server takes seconds, so a worker does it once. Each test still starts on empty tables.
    isolate: false,
    maxWorkers: '100%',
    // Generous, so that a busy machine cannot fail a test. No test measures speed.
    testTimeout: 180_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['{src,scripts}/**/*.test.{ts,tsx}', 'tests/cli/**/*.test.ts', WITHOUT_DATABASE],
        },
      },
      {
        extends: true,
        test: {
          ...WITH_DATABASE,
          name: 'embedded',
          include: [ON_BOTH_DATABASES],
          exclude: [WITHOUT_DATABASE, ON_POSTGRES_ONLY],
          globalSetup: 'tests/support/make-embedded.ts',
        },
      },
      {
        extends: true,
        test: {
          ...WITH_DATABASE,
          name: 'postgres',
          include: [ON_BOTH_DATABASES],
          exclude: [WITHOUT_DATABASE, ON_POSTGRES_ONLY],
          globalSetup: 'tests/support/start-postgres.ts',
        },
      },
      {
        extends: true,
        test: {
          ...WITH_DATABASE,
          name: 'long',
          include: [ON_POSTGRES_ONLY],
          globalSetup: 'tests/support/start-postgres.ts',
        },
      },
    ],
  },
});
