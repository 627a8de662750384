import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { cp, mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join, relative, resolve, sep } from 'node:path';
import { Command, Option } from 'commander';
import { applyEdits, modify } from 'jsonc-parser';
import { DEFINITIONS } from '@/server/app/definitions';
import { type FamilySource, lineageOf } from '@/server/tenants/compile/lineage';
import { decodeText } from '@/server/tenants/compile/reading/decode-text';
import { readJsonFile } from '@/server/tenants/compile/reading/read-json-file';
import { Unreadable } from '@/server/tenants/compile/reading/unreadable';
import { VALUE_READERS } from '@/server/tenants/compile/reading/value-readers';
import { tenantIdProblem } from '@/server/tenants/compile/tenant-id';
import { loadTenant } from '@/server/tenants/serving/load-tenant';
import { type Folder, readFolder } from '@/server/tenants/sources/folder';
import { Findings, formatProblem, quote } from '@/shared/tenant/findings';
import { schemaFileName } from '@/shared/tenant/schemas/files';
import { FORMAT_VERSION } from '@/shared/tenant/schemas/tenant';
import { DEFAULT_THEME } from '@/shared/theme/resolve-theme';
import { CommandError } from './command-error';
import { PACKAGE_ROOT } from './package-root';
import { familyName, readTenants, tenantsOption, validTenant } from './tenants-folder';

interface Options {
  name?: string;
  brand?: string;
  currency?: string;
  from?: string;
  extends?: string;
  tenants: string;
}

/** What belongs to one brand alone, and so is not copied by `--from`. */
const OWN_KEYS = ['live', 'merchantCode', 'domainRoute', 'analytics', 'maintenance', 'imageCDNs'];

/** What a tenant.json must have, if no family gives it. */
const DEFAULTS = { formatVersion: FORMAT_VERSION, currency: 'EUR', timeZone: 'UTC', languages: ['en'] };

/** The keys that the tenant.json of this folder or of one of its families has. */
function keysSetFor(own: Folder['layer'], families: FamilySource): Set<string> {
  if (own instanceof Unreadable) throw own;
  return new Set(
    lineageOf(own, families).layers.flatMap(({ name, files }) => {
      const content = files.get('tenant.json');
      return Object.keys((content && readJsonFile('tenant.json', content, new Findings(name))) ?? {});
    }),
  );
}

function readOption(flag: string, kind: 'colour' | 'currency', text: string | undefined): string | undefined {
  try {
    return text === undefined ? undefined : VALUE_READERS[kind](text.trim(), new Map());
  } catch (error) {
    throw error instanceof Unreadable ? new CommandError(`${flag}: ${quote(text)} ${error.message}`) : error;
  }
}

/** Sets keys in a settings file and keeps its comments. A key set to `undefined` is removed. */
async function edit(path: string, changes: Record<string, unknown>): Promise<void> {
  let text = existsSync(path) ? decodeText(await readFile(path)) : '{}\n';
  for (const [key, value] of Object.entries(changes)) {
    text = applyEdits(
      text,
      modify(text, [key], value, { formattingOptions: { insertSpaces: true, tabSize: 2 } }),
    );
  }
  await writeFile(path, text);
}

async function writeDraft(draft: string, folder: string, id: string, options: Options): Promise<void> {
  const brand = readOption('--brand', 'colour', options.brand);
  const currency = readOption('--currency', 'currency', options.currency);
  const schemaOf = (file: string): string =>
    relative(folder, join(PACKAGE_ROOT, 'schemas', schemaFileName(file))).replaceAll(sep, '/');
  const name = options.name ?? id.replace(/[-_]+/g, ' ').replace(/\b\w/g, (letter) => letter.toUpperCase());

  const registry = await readTenants(options.tenants);
  const domains = [`${id}.example`];
  const holder = registry.byDomain(`${id}.example`);
  if (holder)
    throw new CommandError(
      `${holder.id} already lists ${id}.example, this brand's first domain. Pick another id.`,
    );
  if (options.from) {
    await cp(join(registry.directory, validTenant(registry, options.from).id), draft, {
      recursive: true,
      dereference: true,
    });
  }
  const family = options.extends === undefined ? undefined : familyName(registry, options.extends);
  const identity = join(draft, 'tenant.json');
  await edit(identity, {
    $schema: schemaOf('tenant.json'),
    ...(family ? { extends: family } : !options.from && { formatVersion: FORMAT_VERSION }),
    name,
    domains,
    ...(currency && { currency }),
    ...(options.from && Object.fromEntries(OWN_KEYS.map((key) => [key, undefined]))),
  });
  // A brand of a family sets only what it must, so that it follows the family in all else.
  const isSet = keysSetFor(readFolder(draft, DEFINITIONS).layer, registry.families.reading());
  await edit(identity, Object.fromEntries(Object.entries(DEFAULTS).filter(([key]) => !isSet.has(key))));
  const theme = { ...(!options.from && !family && { extends: DEFAULT_THEME }), ...(brand && { brand }) };
  if (Object.keys(theme).length > 0)
    await edit(join(draft, 'theme.json'), { $schema: schemaOf('theme.json'), ...theme });
}

export const newCommand = new Command('new')
  .description('Write a valid tenant folder. Never overwrites.')
  .argument('<id>', "the brand's id, which is its folder's name")
  .option('--name <name>', "the brand's name (default: from the id)")
  .option('--brand <colour>', "the brand's colour")
  .option('--currency <code>', "an ISO 4217 code (default: the family's, or EUR)")
  .option('--from <id>', 'start as a copy of this tenant')
  .addOption(new Option('--extends <family>', 'inherit from this family, such as _group').conflicts('from'))
  .addOption(tenantsOption())
  .action(async (id: string, options: Options) => {
    const idProblem = tenantIdProblem(id);
    if (idProblem) throw new CommandError(`A brand needs an id. ${idProblem}`);
    const folder = resolve(options.tenants, id);
    if (existsSync(folder))
      throw new CommandError(`${folder} already exists, and is left as it is. Pick another id.`);

    // Built in a hidden folder and then moved, so that a running server never sees half a brand.
    await mkdir(options.tenants, { recursive: true });
    const draft = join(options.tenants, `.new-${randomUUID()}`);
    await mkdir(draft);
    try {
      await writeDraft(draft, folder, id, options);
      const { tenant, problems } = await loadTenant(draft, { definitions: DEFINITIONS, id });
      if (!tenant)
        throw new CommandError(['Nothing was written.', ...problems.map(formatProblem)].join('\n'));
      await rename(draft, folder);
    } finally {
      await rm(draft, { recursive: true, force: true });
    }
    console.log(
      `Wrote ${folder}\nA sandbox server shows it at ${id}.localhost. Put its real domains in tenant.json.`,
    );
    if (options.from)
      console.log(
        `It still has the contacts, app links, licensee, logo, texts and providers of ${options.from}. Replace those that are not its own.`,
      );
  });
