import { DatabaseUnusable } from '@/server/platform/db/database';
import type { DatabaseSettings } from '@/server/platform/db/open-database';
import { readSecret } from '@/server/platform/secrets';
import { type LaunchArea, liveShortfalls } from '@/server/tenants/compile/rules/live-rules';
import type { Tenant } from '@/server/tenants/tenant';
import { messageOf } from '@/shared/tenant/findings';
import { isPlainObject } from '@/shared/tenant/schemas/schema-node';
import { runTask } from './database-options';

/** What is left to do in each area. */
export type Checklist = Record<LaunchArea, string[]>;

const RESERVED_DOMAIN = /(^|\.)(example(\.(com|net|org))?|test|invalid|localhost|local)$/;

/** Tries every secret that the settings name, on this machine. */
async function unreadableSecrets(value: unknown, path = ''): Promise<string[]> {
  if (!isPlainObject(value)) return [];
  if ('env' in value || 'file' in value)
    return readSecret(value).then(
      () => [],
      (error) => [`${path.slice(1)}: ${messageOf(error)}.`],
    );
  const below = Object.entries(value).map(([key, each]) => unreadableSecrets(each, `${path}.${key}`));
  return (await Promise.all(below)).flat();
}

async function databaseShortfalls({ id }: Tenant, settings: DatabaseSettings): Promise<string[]> {
  if (!settings.databaseUrl?.trim()) return ['A live brand needs PostgreSQL. Set DATABASE_URL.'];
  try {
    const { hasPostings, accounts } = await runTask(settings, 'playDataOf', id);
    return hasPostings || accounts > 0
      ? [`It has play data. Archive that with "marquee go-live ${id}".`]
      : [];
  } catch (error) {
    if (error instanceof DatabaseUnusable) return [error.message];
    throw error;
  }
}

function missingTerms({ files }: Tenant): string[] {
  return ['terms', 'privacy']
    .filter((id) => !files['content/help.json']?.some((article) => article.id === id))
    .map(
      (id) =>
        `The default "${id}" article is no legal text. Write your own, with that id, in content/help.json.`,
    );
}

export async function launchChecklist(tenant: Tenant, settings: DatabaseSettings): Promise<Checklist> {
  const checklist: Checklist = {
    licence: [],
    providers: [],
    secrets: await unreadableSecrets(tenant.operations),
    database: await databaseShortfalls(tenant, settings),
    terms: missingTerms(tenant),
    domains: tenant.identity.domains
      .filter((domain) => RESERVED_DOMAIN.test(domain))
      .map((domain) => `${domain} is a reserved name, which no player can reach.`),
  };
  for (const { area, message } of liveShortfalls(tenant)) checklist[area].push(message);
  return checklist;
}

export function stepsLeft(checklist: Checklist): number {
  return Object.values(checklist).flat().length;
}

export function formatChecklist(checklist: Checklist): string {
  return Object.entries(checklist)
    .flatMap(([area, steps]) => [
      `[${steps.length > 0 ? ' ' : 'x'}] ${area}`,
      ...steps.map((step) => `      ${step}`),
    ])
    .join('\n');
}
