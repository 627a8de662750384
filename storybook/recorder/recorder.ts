import { existingTenantsFolder } from '@/cli/tenants-folder';
import { DEFINITIONS } from '@/server/app/definitions';
import { openThrowaway } from '@/server/app/repro-server';
import { systemClock } from '@/server/platform/clock';
import { selfRequestTo } from '@/server/platform/http/self-request';
import type { KeyedDatabase } from '@/server/platform/keys/keyring';
import { describeLanguage } from '@/server/tenants/compile/language-registry';
import { type RegistryEvent, TenantRegistry } from '@/server/tenants/serving/registry';
import { RevisionStore } from '@/server/tenants/serving/revision-store';
import type { Tenant } from '@/server/tenants/tenant';
import { formatProblem } from '@/shared/tenant/findings';
import { type Recording, recordingPath, type TenantIndex } from '../recording';
import { PSEUDO_LANGUAGE, pseudoWording } from './pseudo-wording';
import { createFileServer, picturePaths } from './record-pictures';
import { recordTenant } from './record-tenant';

type Files = Map<string, string | Buffer>;

/** A recording takes seconds, and a tenant may have 35, so each is made when it is first asked for. */
export interface Recorder {
  tenants: TenantIndex;
  /** A recording, or a picture of one that has been asked for. */
  file: (path: string) => Promise<string | Buffer | undefined>;
  /** Every recording and picture, by path. */
  allFiles: () => Promise<Files>;
  close: () => Promise<void>;
}

function report({ id, outcome, problems }: RegistryEvent): void {
  if (outcome !== 'refused') return;
  console.warn([`${id} has errors and is left out of Storybook.`, ...problems.map(formatProblem)].join('\n'));
}

/** A brand's fonts and the pictures in its HTML do not pass through `imageCdn`, yet must work under any base path. */
function withRelativeFiles(json: string): string {
  return json.replaceAll('\\"/brand/', '\\"./brand/');
}

/** Only a picture's own file is recorded, and not its resized copies, so a brand's HTML must not offer them. */
function withoutSrcSets(json: string): string {
  return json.replace(/ srcset=\\"[^"\\]*\\"/g, '');
}

async function recorderOf(
  registry: TenantRegistry,
  database: KeyedDatabase,
): Promise<Omit<Recorder, 'tenants'>> {
  const files: Files = new Map();
  const latest = new Map<Tenant, Recording>();
  const app = await createFileServer(registry, database);
  const services = {
    db: database.db,
    keys: database.keys,
    requestSelf: selfRequestTo(app),
    ledgerHooks: app.ledgerHooks,
    sites: app.sites,
  };

  async function record(tenant: Tenant, language: string): Promise<void> {
    const path = recordingPath(tenant.id, language);
    if (files.has(path)) return;
    const worded =
      language === PSEUDO_LANGUAGE.tag
        ? { ...tenant, wording: { ...tenant.wording, [language]: pseudoWording(tenant.wording.en) } }
        : tenant;
    const recording = await recordTenant(services, worded, language, latest.get(tenant));
    latest.set(tenant, recording);
    const json = withoutSrcSets(JSON.stringify(recording));
    for (const url of picturePaths(tenant, json)) {
      if (files.has(url)) continue;
      const reply = await app.inject({ url, headers: { host: tenant.mainDomain } });
      if (reply.statusCode === 200) files.set(url, reply.rawPayload);
    }
    files.set(path, withRelativeFiles(json));
  }

  const subjects = new Map(
    registry.tenants.flatMap((tenant) =>
      [...tenant.languages, PSEUDO_LANGUAGE.tag].map(
        (language) => [recordingPath(tenant.id, language), [tenant, language]] as const,
      ),
    ),
  );
  // One at a time, since the embedded database has one connection.
  let underWay: Promise<unknown> = Promise.resolve();
  const file: Recorder['file'] = async (path) => {
    const subject = subjects.get(path);
    if (subject) {
      const turn = underWay.then(() => record(...subject));
      underWay = Promise.allSettled([turn]);
      await turn;
    }
    return files.get(path);
  };

  return {
    file,
    async allFiles() {
      for (const path of subjects.keys()) await file(path);
      return files;
    },
    async close() {
      await underWay;
      await app.close();
      await database.close();
    },
  };
}

export async function openRecorder(tenantsFolder: string): Promise<Recorder> {
  const database = await openThrowaway();
  try {
    const store = new RevisionStore(database.db, systemClock);
    const registry = new TenantRegistry(existingTenantsFolder(tenantsFolder), {
      definitions: DEFINITIONS,
      store,
      sandbox: true,
      notForPlayers: true,
      onEvent: report,
    });
    await registry.loadAll();
    const [first, ...others] = registry.tenants.map(({ id, identity, languages }) => ({
      id,
      name: identity.name,
      languages: [...languages.map(describeLanguage), PSEUDO_LANGUAGE],
    }));
    if (!first) throw new Error(`Storybook needs a valid tenant, and ${tenantsFolder} has none.`);
    return { tenants: [first, ...others], ...(await recorderOf(registry, database)) };
  } catch (error) {
    await database.close();
    throw error;
  }
}
