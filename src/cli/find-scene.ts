import { existsSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { type Command, Option } from 'commander';
import { DEFINITIONS } from '@/server/app/definitions';
import { firstVisitTo, type Scene, sceneOf } from '@/server/features/support/public';
import { DatabaseUnusable } from '@/server/platform/db/database';
import type { DatabaseSettings } from '@/server/platform/db/open-database';
import { type BrandFiles, isFamily } from '@/server/tenants/compile/layer';
import { resolveTenant } from '@/server/tenants/compile/resolve-tenant';
import { loadTenant } from '@/server/tenants/serving/load-tenant';
import type { Tenant } from '@/server/tenants/tenant';
import type { SupportState } from '@/shared/support/code-format';
import { describeViewer } from '@/shared/support/explain';
import { BadSupportCode, looksLikeSupportCode, readSupportCode } from '@/shared/support/read-code';
import { formatProblem, isError } from '@/shared/tenant/findings';
import { type Audience, AUDIENCES } from '@/shared/tenant/gate';
import { MEMBER_FACT_IDS, type MemberFact } from '@/shared/tenant/member-facts';
import { CommandError } from './command-error';
import { runTask, withDatabaseOptions } from './database-options';
import { folderId, readTenants, tenantsOption } from './tenants-folder';

export interface SceneOptions extends DatabaseSettings {
  tenants: string;
  sandbox?: boolean;
  as?: Audience;
  facts?: MemberFact[];
}

export const SCENE_HELP = 'a tenant, a support code, or a stored revision as ID@REVISION';

export function withSceneOptions(command: Command): Command {
  return withDatabaseOptions(
    command
      .addOption(
        new Option('--as <persona>', "who is looking (default: the code's, or guest)").choices(AUDIENCES),
      )
      .addOption(
        new Option('--facts <facts...>', 'what is true of a member or agent').choices(MEMBER_FACT_IDS),
      )
      .option('--sandbox', 'judge a tenant as on a server started with --sandbox')
      .option('--json', 'print it as JSON')
      .addOption(tenantsOption()),
  );
}

export function decode(pasted: string): SupportState {
  try {
    return readSupportCode(pasted);
  } catch (error) {
    throw error instanceof BadSupportCode ? new CommandError(error.message) : error;
  }
}

function isWhole(pasted: string): boolean {
  try {
    return Boolean(readSupportCode(pasted));
  } catch {
    return false;
  }
}

/** A shell cuts a code at the spaces that a chat app put in it. */
export function rejoinCodes([first, ...rest]: string[]): string[] {
  if (first === undefined) return [];
  const joined = (count: number): string => [first, ...rest.slice(0, count)].join(' ');
  const taken = looksLikeSupportCode(first)
    ? [first, ...rest].findIndex((_word, count) => isWhole(joined(count)))
    : 0;
  return [joined(Math.max(0, taken)), ...rejoinCodes(rest.slice(Math.max(0, taken)))];
}

/** The brand, or why it cannot be had. */
type Found = Tenant | string;

async function fromFolder(
  id: string,
  { tenants, sandbox }: SceneOptions,
  assets?: BrandFiles,
): Promise<Found> {
  const folder = join(tenants, id);
  if (isFamily(id) || !existsSync(folder)) return `There is no tenant "${id}" in ${resolve(tenants)}.`;
  const { tenant, problems, brandFiles } = await loadTenant(folder, {
    definitions: DEFINITIONS,
    sandbox,
    notForPlayers: true,
  });
  for (const [key, content] of brandFiles) assets?.set(key, content);
  return (
    tenant ?? [`The folder of ${id} has errors.`, ...problems.filter(isError).map(formatProblem)].join('\n')
  );
}

async function fromDatabase(
  tenantId: string,
  revision: string,
  options: SceneOptions,
  assets?: BrandFiles,
): Promise<Found> {
  try {
    const stored = await runTask(options, 'readRevision', { tenantId, revision });
    if (!stored) return `The database has no revision ${revision} of ${tenantId}.`;
    for (const [key, content] of stored.assets) assets?.set(key, content);
    return resolveTenant(tenantId, stored.source, { definitions: DEFINITIONS, sandbox: options.sandbox });
  } catch (error) {
    if (error instanceof DatabaseUnusable) return error.message;
    throw error;
  }
}

/** From the folder if it still is the code's revision, else from the database, else from the folder as it is now. */
export async function sceneOfCode(
  state: SupportState,
  given: SceneOptions,
  assets?: BrandFiles,
): Promise<Scene> {
  const { tenant: id, revision, sandbox } = state;
  const options = { ...given, sandbox };
  const current = await fromFolder(id, options, assets);
  if (typeof current !== 'string' && current.revision === revision) return sceneOf(current, state);

  const stored = await fromDatabase(id, revision, options, assets);
  const noted = (tenant: Tenant, ...first: string[]): Scene => {
    const scene = sceneOf(tenant, state);
    return { ...scene, caveats: [...first, ...scene.caveats] };
  };
  if (typeof stored !== 'string')
    return noted(stored, `The folder has moved on, so revision ${revision} was restored from the database.`);
  if (typeof current === 'string') throw new CommandError(`${current}\n${stored}`);
  return noted(
    current,
    `The code is of revision ${revision}, and the folder has moved on to ${current.revision}. ${stored}`,
    "The folder is used with the code's flags. Its theme, layout, wording, content, form fields and other settings may differ from what the player saw.",
  );
}

async function sceneNamed(written: string, options: SceneOptions): Promise<Scene> {
  const [id = '', revision] = basename(written).split('@');
  const isFolder = id !== '' && !isFamily(id) && existsSync(join(options.tenants, id));
  if (!isFolder && !revision && looksLikeSupportCode(written)) return sceneOfCode(decode(written), options);
  const tenant = revision
    ? await fromDatabase(id, revision, options)
    : await fromFolder(isFolder ? id : folderId(await readTenants(options.tenants), id), options);
  if (typeof tenant === 'string') throw new CommandError(tenant);
  return sceneOf(tenant, firstVisitTo(tenant));
}

export async function findScene(written: string, options: SceneOptions): Promise<Scene> {
  const scene = await sceneNamed(written, options);
  const { as: persona = scene.state.persona, facts = scene.state.facts } = options;
  return { ...scene, state: { ...scene.state, persona, facts } };
}

export function describeScene({ tenant, state: { persona, facts } }: Scene): string {
  const who = facts.length > 0 ? describeViewer({ audience: persona, facts }) : persona;
  return `${tenant.identity.name} (${tenant.id}@${tenant.revision}), as ${who}`;
}
