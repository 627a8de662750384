import { existingTenantsFolder } from '../../src/cli/tenants-folder';
import { openThrowaway } from '../../src/server/app/repro-server';
import { systemClock } from '../../src/server/platform/clock';
import type { Database } from '../../src/server/platform/db/database';
import { selfRequestTo } from '../../src/server/platform/http/self-request';
import { formatProblem } from '../../src/server/platform/tenants/findings';
import { type RegistryEvent, TenantRegistry } from '../../src/server/platform/tenants/registry';
import { RevisionStore } from '../../src/server/platform/tenants/revision-store';
import { describeLanguage } from '../../src/shared/wording/languages';
import { recordingPath, type TenantIndex } from '../recording';
import { createFileServer, picturePaths } from './record-pictures';
import { recordTenant } from './record-tenant';
import { PSEUDO_LANGUAGE, pseudoWording } from './pseudo-wording';

export interface Recorded {
  tenants: TenantIndex;
  /** Recordings and pictures, by path. */
  files: Map<string, string | Buffer>;
}

function report({ id, outcome, problems }: RegistryEvent): void {
  if (outcome !== 'refused') return;
  console.warn([`${id} has errors and is left out of Storybook.`, ...problems.map(formatProblem)].join('\n'));
}

/** A brand's fonts and the pictures in its HTML do not pass through `imageCdn`, yet must work under any base path. */
function withRelativeFiles(json: string): string {
  return json.replaceAll('\\"/brand/', '\\"./brand/');
}

async function recordFiles(registry: TenantRegistry, database: Database): Promise<Recorded['files']> {
  const files: Recorded['files'] = new Map();
  const app = await createFileServer(registry, database);
  const services = { db: database.db, requestSelf: selfRequestTo(app) };
  for (const tenant of registry.tenants) {
    const wording = { ...tenant.wording, [PSEUDO_LANGUAGE.tag]: pseudoWording(tenant.wording.en) };
    for (const language of [...tenant.languages, PSEUDO_LANGUAGE.tag]) {
      const worded = language === PSEUDO_LANGUAGE.tag ? { ...tenant, wording } : tenant;
      const json = JSON.stringify(await recordTenant(services, worded, language));
      files.set(recordingPath(tenant.id, language), withRelativeFiles(json));
      for (const url of picturePaths(tenant, json)) {
        if (files.has(url)) continue;
        const reply = await app.inject({ url, headers: { host: tenant.mainDomain } });
        if (reply.statusCode === 200) files.set(url, reply.rawPayload);
      }
    }
  }
  await app.close();
  return files;
}

export async function recordAll(tenantsFolder: string): Promise<Recorded> {
  const database = await openThrowaway();
  try {
    const store = new RevisionStore(database.db, systemClock);
    const registry = new TenantRegistry(existingTenantsFolder(tenantsFolder), {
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
    return { tenants: [first, ...others], files: await recordFiles(registry, database) };
  } finally {
    await database.close();
  }
}
