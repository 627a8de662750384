import type { FastifyInstance } from 'fastify';
import type { Scene } from '@/server/features/support/public';
import { reproFeature } from '@/server/features/support/repro-feature';
import { systemClock } from '@/server/platform/clock';
import { emptyCluster, openPglite } from '@/server/platform/db/embedded';
import { createServer, type ServerOptions } from '@/server/platform/http/create-server';
import type { KeyedDatabase } from '@/server/platform/keys/keyring';
import { newSecretKey } from '@/server/platform/keys/secret-keys';
import { rehearsalOf } from '@/server/tenants/compile/rehearsal';
import type { Brands } from '@/server/tenants/serving/registry';
import { NO_SITES } from '@/server/tenants/serving/sites';
import { AssetStore } from '@/server/tenants/sources/asset-store';
import type { Tenant } from '@/server/tenants/tenant';
import { ENDPOINTS } from '@/shared/app/definitions';
import { bareDomain, LOOPBACK_NAMES } from '@/shared/tenant/domain';
import { SERVER_FEATURES } from './features';
import { prepareDatabase } from './sealing';

/** A database in memory, holding these brand files. */
export async function openThrowaway(files = new Map<string, Buffer>()): Promise<KeyedDatabase> {
  const database = await prepareDatabase(await openPglite({ loadDataDir: await emptyCluster() }), () => [
    newSecretKey(),
  ]);
  await new AssetStore(database.db).keep(files);
  return database;
}

function only(tenant: Tenant): Brands {
  const names = [...tenant.identity.domains.map(bareDomain), ...LOOPBACK_NAMES];
  return {
    ...NO_SITES,
    sandbox: false,
    tenants: [tenant],
    folderIds: [tenant.id],
    problemsOf: () => [],
    byId: (id) => (id === tenant.id ? tenant : undefined),
    byDomain: (name) => (names.includes(bareDomain(name)) ? tenant : undefined),
  };
}

/** The real server, with one brand held in one state. Closing it closes the database. */
export async function createReproServer(
  { tenant, state }: Scene,
  database: KeyedDatabase,
  site: Pick<ServerOptions, 'renderer' | 'build'>,
): Promise<FastifyInstance> {
  const app = await createServer({
    ...site,
    registry: only({
      ...rehearsalOf(tenant),
      theme: { ...tenant.theme, mode: state.mode },
      statusFor: () => state.status,
    }),
    database,
    endpoints: ENDPOINTS,
    features: [...SERVER_FEATURES, reproFeature(state)],
    clock: systemClock,
    trustedProxies: [],
  });
  return app.addHook('onClose', () => database.close());
}
