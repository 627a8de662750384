import { onTestFinished } from 'vitest';
import { siteRenderer } from '@/client/app/site-renderer';
import { checkAgainstLedger } from '@/server/app/check-against-ledger';
import { DEFINITIONS } from '@/server/app/definitions';
import { SERVER_FEATURES } from '@/server/app/features';
import { prepareDatabase } from '@/server/app/sealing';
import { createServer } from '@/server/platform/http/create-server';
import { selfRequestTo } from '@/server/platform/http/self-request';
import { createLog } from '@/server/platform/log';
import { TenantRegistry } from '@/server/tenants/serving/registry';
import { RevisionStore } from '@/server/tenants/serving/revision-store';
import { ENDPOINTS } from '@/shared/app/definitions';
import { SECRET_KEY } from '../../scripts/serve-samples.js';
import { databaseOf, emptyDatabase } from './database';
import { writeTenant } from './folders';
import { tenantsFolder } from './load';

export async function startNode({
  directory,
  db,
  clock,
  sandbox,
  logLevel = 'warn',
  secretKeys = [SECRET_KEY],
  ...options
}) {
  const database = await prepareDatabase(databaseOf(db), () => secretKeys);
  const registry = new TenantRegistry(directory, {
    definitions: DEFINITIONS,
    store: new RevisionStore(db, clock),
    clock,
    sandbox,
    checkAgainstLedger: (tenants) => checkAgainstLedger(database, tenants),
  });
  await registry.loadAll();

  const [renders, log] = [[], []];
  const app = await createServer({
    registry,
    database,
    endpoints: ENDPOINTS,
    // Time is faked, so jobs run when a test says.
    features: SERVER_FEATURES.map((feature) => ({ ...feature, jobs: [] })),
    renderer: { ...siteRenderer, render: (page) => (renders.push(page.path), siteRenderer.render(page)) },
    build: {
      assetFolders: [],
      player: { entryUrl: '/assets/entry.js', preloadUrls: () => [] },
      staff: { entryUrl: '/assets/staff-entry.js', preloadUrls: () => [] },
    },
    clock,
    trustedProxies: [],
    log: createLog(logLevel, { write: (line) => log.push(line) }),
    ...options,
  });
  onTestFinished(() => app.close());

  const get = (host, url = '/', headers = {}, remoteAddress = '198.51.100.7') =>
    app.inject({ url, remoteAddress, headers: { host, ...headers } });
  const value = async (...request) => (await get(...request)).json().value;
  const edit = (id, files) => (writeTenant(directory, id, files), registry.reload(id));
  /** Another server on the same folders and database: a second node, or this one after a restart. */
  const anotherNode = (changes = {}) => startNode({ directory, db, clock, sandbox, ...options, ...changes });
  const runJobs = async () => {
    const onError = (error) => {
      throw error;
    };
    const services = {
      db,
      keys: database.keys,
      brands: registry,
      onError,
      warn: (line) => log.push(line),
      requestSelf: selfRequestTo(app),
      ledgerHooks: app.ledgerHooks,
    };
    for (const job of SERVER_FEATURES.flatMap(({ jobs = [] }) => jobs))
      await job.run({ ...services, nowMs: clock.now });
  };
  return { runJobs, app, db, registry, directory, clock, renders, log, get, value, edit, anotherNode };
}

/** The real server on real folders and a real database, in process. Only the clock and the script names are made up. */
export async function startServer(brands, options = {}) {
  const directory = tenantsFolder();
  for (const [id, files] of Object.entries(brands)) writeTenant(directory, id, files);
  const clock = { now: Date.UTC(2027, 0, 15, 12), nowMs: () => clock.now };
  return startNode({ directory, db: await emptyDatabase(), clock, sandbox: false, ...options });
}
