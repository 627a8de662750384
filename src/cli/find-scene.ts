import { existsSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { type Command, Option } from 'commander';
import { DEFINITIONS } from '@/server/app/definitions';
import { firstVisitTo, type Scene, sceneOf } from '@/server/features/support/public';
import { DatabaseUnusable } from '@/server/platform/db/database';
import { compileTenant } from '@/server/tenants/compile/compile-tenant';
import { isFamily, ownerOf } from '@/server/tenants/compile/layer';
import { resolveTenant } from '@/server/tenants/compile/resolve-tenant';
import type { PublishedSource } from '@/server/tenants/published/with-published';
import { loadTenant } from '@/server/tenants/serving/load-tenant';
import type { SupportState } from '@/shared/support/code-format';
import { describeViewer } from '@/shared/support/explain';
import { BadSupportCode, looksLikeSupportCode, readSupportCode } from '@/shared/support/read-code';
import { formatProblem, isError } from '@/shared/tenant/findings';
import { type Audience, AUDIENCES } from '@/shared/tenant/gate';
import { MEMBER_FACT_IDS, type MemberFact } from '@/shared/tenant/member-facts';
import { CommandError } from './command-error';
import { runTask, withDatabaseOptions } from './database-options';
import { folderOption, publishedIfAny, publishedNotes, type PublishedOptions } from './published';
import { folderId, readTenants, tenantsOption } from './tenants-folder';
import type { TracedTenant } from './values/source-files';

export interface SceneOptions extends PublishedOptions {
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
      .addOption(folderOption())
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

type FolderOptions = Pick<SceneOptions, 'tenants' | 'sandbox'>;

type NotedTenant = TracedTenant & { caveats: string[]; isPublished?: boolean };

/** The brand, or why it cannot be had. */
type Found = NotedTenant | string;

export type TracedScene = Scene & TracedTenant;

async function fromFolder(
  id: string,
  { tenants, sandbox }: FolderOptions,
  published?: PublishedSource,
): Promise<Found> {
  const folder = join(tenants, id);
  if (isFamily(id) || !existsSync(folder)) return `There is no tenant "${id}" in ${resolve(tenants)}.`;
  const loaded = await loadTenant(folder, {
    published,
    withOrigins: true,
    definitions: DEFINITIONS,
    sandbox,
    notForPlayers: true,
  });
  const { tenant, problems, brandFiles, originOf } = loaded;
  if (tenant) return { tenant, brandFiles, originOf, caveats: publishedNotes(loaded, published) };
  return [`The folder of ${id} has errors.`, ...problems.filter(isError).map(formatProblem)].join('\n');
}

/** A registry keeps no file's text, so a command that needs lines reads the folder by itself. */
export async function tracedFolder(
  id: string,
  options: FolderOptions,
  published?: PublishedSource,
): Promise<NotedTenant> {
  const found = await fromFolder(id, options, published);
  if (typeof found === 'string') throw new CommandError(found);
  return found;
}

/** Compiling the stored files again tells where each value was written, whatever has become of the folders since. */
async function fromDatabase(tenantId: string, revision: string, options: SceneOptions): Promise<Found> {
  try {
    const stored = await runTask(options, 'readRevision', { tenantId, revision });
    if (!stored) return `The database has no revision ${revision} of ${tenantId}.`;
    const settings = { definitions: DEFINITIONS, sandbox: options.sandbox, notForPlayers: true };
    const layers = await runTask(options, 'readStoredLayers', { tenantId, revision });
    const { tenant, originOf } = (layers && (await compileTenant(tenantId, layers, settings))) ?? {};
    const isPublished = layers?.some(({ name }) => ownerOf(name) !== name);
    return tenant?.revision === revision
      ? { tenant, brandFiles: stored.assets, originOf, caveats: [], isPublished }
      : { tenant: resolveTenant(tenantId, stored.source, settings), brandFiles: stored.assets, caveats: [] };
  } catch (error) {
    if (error instanceof DatabaseUnusable) return error.message;
    throw error;
  }
}

function tracedScene(found: NotedTenant, state: SupportState, ...caveats: string[]): TracedScene {
  const scene = sceneOf(found.tenant, state);
  return { ...found, ...scene, caveats: [...caveats, ...found.caveats, ...scene.caveats] };
}

/** From the folder if it still is the code's revision, else from the database, else from the folder as it is now. */
export async function sceneOfCode(state: SupportState, given: SceneOptions): Promise<TracedScene> {
  const { tenant: id, revision, sandbox } = state;
  const options = { ...given, sandbox };
  const folder = await fromFolder(id, options);
  if (typeof folder !== 'string' && folder.tenant.revision === revision) return tracedScene(folder, state);

  const stored = await fromDatabase(id, revision, options);
  if (typeof stored !== 'string') {
    const why = stored.isPublished
      ? 'It has changes that were published in the Studio'
      : 'The folder has moved on';
    return tracedScene(stored, state, `${why}, so revision ${revision} was restored from the database.`);
  }
  const current = await fromFolder(id, options, await publishedIfAny(given, [id]));
  if (typeof current === 'string') throw new CommandError(`${current}\n${stored}`);
  return tracedScene(
    current,
    state,
    `The code is of revision ${revision}, and the folder has moved on to ${current.tenant.revision}. ${stored}`,
    "The folder is used with the code's flags. Its theme, layout, wording, content, form fields and other settings may differ from what the player saw.",
  );
}

async function sceneNamed(written: string, options: SceneOptions): Promise<TracedScene> {
  const [id = '', revision] = basename(written).split('@');
  const isFolder = id !== '' && !isFamily(id) && existsSync(join(options.tenants, id));
  if (!isFolder && !revision && looksLikeSupportCode(written)) return sceneOfCode(decode(written), options);
  const found = revision
    ? await fromDatabase(id, revision, options)
    : await fromFolder(
        isFolder ? id : folderId(await readTenants(options.tenants), id),
        options,
        await publishedIfAny(options, [id]),
      );
  if (typeof found === 'string') throw new CommandError(found);
  return tracedScene(found, firstVisitTo(found.tenant));
}

export async function findScene(written: string, options: SceneOptions): Promise<TracedScene> {
  const scene = await sceneNamed(written, options);
  const { as: persona = scene.state.persona, facts = scene.state.facts } = options;
  return { ...scene, state: { ...scene.state, persona, facts } };
}

export function describeScene({ tenant, state: { persona, facts } }: Scene): string {
  const who = facts.length > 0 ? describeViewer({ audience: persona, facts }) : persona;
  return `${tenant.identity.name} (${tenant.id}@${tenant.revision}), as ${who}`;
}
