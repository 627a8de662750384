import { builtInArticle } from '@/server/features/help/public';
import { textOf } from '@/server/platform/content/reader';
import { DatabaseUnusable } from '@/server/platform/db/database';
import type { DatabaseSettings } from '@/server/platform/db/open-database';
import { readSecret } from '@/server/platform/secrets';
import { type LaunchArea, liveShortfalls } from '@/server/tenants/compile/rules/live-rules';
import type { Tenant } from '@/server/tenants/tenant';
import { messageOf } from '@/shared/tenant/findings';
import type { LocalisedText } from '@/shared/tenant/localised-text';
import { isPlainObject } from '@/shared/tenant/schemas/schema-node';
import { copiedOffers } from './copied-offers';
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

/** The sanitiser spells punctuation its own way. */
const lettersOf = (html: string): string => html.replace(/<[^<>]*>|&#?\w+;|\P{L}/gu, '');

/** The Studio starts a brand's own version of a built-in text as a copy. */
function isCopyOf(id: 'terms' | 'privacy' | 'play-money', content: LocalisedText, tenant: Tenant): boolean {
  return tenant.languages.some((language) => {
    const reader = { tenant, language, nowMs: 0 };
    return lettersOf(textOf(content, reader)) === lettersOf(builtInArticle(id, reader).content);
  });
}

function missingTerms(tenant: Tenant): string[] {
  const articles = tenant.files['content/help.json'] ?? [];
  const unwritten = (['terms', 'privacy'] as const)
    .filter((id) => !articles.some((article) => article.id === id && !isCopyOf(id, article.content, tenant)))
    .map(
      (id) =>
        `The default "${id}" article is no legal text. Write your own, with that id, in content/help.json.`,
    );
  const aboutPlayMoney = (['content/announcements.json', 'content/help.json'] as const)
    .filter((file) =>
      tenant.files[file]?.some(
        (item) => ('id' in item && item.id === 'play-money') || isCopyOf('play-money', item.content, tenant),
      ),
    )
    .map((file) => `${file} has a copy of the built-in text about play money. Remove it.`);
  return [...unwritten, ...aboutPlayMoney];
}

export async function launchChecklist(tenant: Tenant, settings: DatabaseSettings): Promise<Checklist> {
  const checklist: Checklist = {
    licence: [],
    providers: [],
    secrets: await unreadableSecrets(tenant.operations),
    database: await databaseShortfalls(tenant, settings),
    terms: [...missingTerms(tenant), ...copiedOffers(tenant)],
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
