import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Command } from 'commander';
import { parseRegisteredLanguage } from '@/server/tenants/compile/language-registry';
import type { TenantRegistry } from '@/server/tenants/serving/registry';
import type { Tenant } from '@/server/tenants/tenant';
import { toCsv } from '@/shared/csv';
import { valuesInFiles } from '@/shared/definitions/file-values';
import { formatProblem, isError, messageOf } from '@/shared/tenant/findings';
import { lacksLanguage } from '@/shared/tenant/lacks-language';
import { unusedWordingFiles, wordingFileFor } from '@/shared/wording/brand-wording';
import { hasRegion, matchLanguage } from '@/shared/wording/languages';
import type { TranslationRow } from '@/shared/wording/translation-rows';
import { CommandError } from '../command-error';
import { readTenants, tenantsOption, validTenant } from '../tenants-folder';
import { copyOf, type LocaleFile, openLocaleFile, saveLocaleFile, stampsOver } from './locale-file';
import { COLUMNS, readSheet, type SheetRow } from './read-sheet';
import { stampedRows, stampOf } from './translation-status';

const KEYS_LISTED = 10;

interface Translation {
  tenant: Tenant;
  language: string;
  file: LocaleFile;
  rows: TranslationRow[];
}

async function translationOf(
  { directory, families }: TenantRegistry,
  tenant: Tenant,
  wanted: string,
): Promise<Translation> {
  const isExact = hasRegion(wanted) || wanted in tenant.wording;
  const language = isExact ? wanted : (matchLanguage(wanted, tenant.languages) ?? wanted);
  const folder = join(directory, tenant.id);
  const source = wordingFileFor(language, tenant) ?? language;
  const read = await openLocaleFile(folder, source);
  const inherited = await Promise.all(
    families
      .familiesOf(tenant.id)
      .toReversed()
      .map((name) => openLocaleFile(join(directory, name), source)),
  );
  const stamps = stampsOver([...inherited, read]);
  const rows = stampedRows(tenant, language, stamps);
  const readers = tenant.languages.filter((tag) => wordingFileFor(tag, tenant) === source);
  if (source === language || readers.join() === language) return { tenant, language, file: read, rows };
  // Other varieties read that file too, so this one gets its own, which starts as a copy.
  const { path } = await openLocaleFile(folder, language);
  return { tenant, language, file: copyOf(read, path, tenant.wording[source] ?? {}, stamps), rows };
}

async function named(id: string, written: string, tenants: string): Promise<Translation> {
  const language = parseRegisteredLanguage(written);
  if (!language) throw new CommandError(`"${written}" is not a language tag. Write it like "de" or "pt-BR".`);
  const registry = await readTenants(tenants, { notForPlayers: true });
  return translationOf(registry, validTenant(registry, id), language);
}

/** An unchanged text is left alone, unless the translator has cleared its "out of date" to say that it still holds. */
function isNews({ translation, status }: SheetRow, now: TranslationRow | undefined): boolean {
  return translation !== now?.translation.trim() || (now.status === 'out of date' && status === '');
}

const exportCommand = new Command('export')
  .description("Write a brand's wording in one language as CSV, for a translator.")
  .argument('<id>', 'the tenant')
  .argument('<language>', 'such as "de", or one that has no wording yet')
  .option('--out <file>', 'in place of standard output')
  .addOption(tenantsOption())
  .action(async (id: string, language: string, { out, tenants }: { out?: string; tenants: string }) => {
    const { rows } = await named(id, language, tenants);
    const csv = toCsv([COLUMNS, ...rows.map((row) => COLUMNS.map((name) => row[name]))]);
    if (!out) return void process.stdout.write(csv);
    await writeFile(out, csv).catch((error: unknown) => {
      throw new CommandError(`${out} cannot be written: ${messageOf(error)}`);
    });
  });

const importCommand = new Command('import')
  .description("Take a translator's CSV into the brand's locales/ folder. An empty cell changes nothing.")
  .argument('<id>', 'the tenant')
  .argument('<language>', 'the language of its "translation" column')
  .argument('<file>', 'the CSV')
  .addOption(tenantsOption())
  .action(async (id: string, written: string, path: string, { tenants }: { tenants: string }) => {
    const { tenant, language, file, rows } = await named(id, written, tenants);
    const sheet = readSheet(path, language);
    for (const problem of sheet.problems) console.error(formatProblem(problem));
    if (sheet.problems.some(isError)) throw new CommandError('Nothing was imported.');
    const now = new Map(rows.map((row) => [row.key, row]));
    const news = sheet.rows.filter((row) => isNews(row, now.get(row.key)));
    if (news.length > 0)
      await saveLocaleFile(
        file,
        Object.fromEntries(news.map(({ key, translation }) => [key, translation])),
        // The English that the translator saw, which may have changed since.
        Object.fromEntries(
          news.map(({ key, english }) => [key, stampOf(english || (now.get(key)?.english ?? ''))]),
        ),
      );
    console.log(`Texts changed in ${file.path}: ${news.length}.`);
    if (!tenant.languages.includes(language) && !tenant.identity.languages.includes('*'))
      console.log(`To offer it, add "${language}" to "languages" in tenant.json.`);
  });

function summarise({
  tenant,
  language,
  rows,
}: Translation): Record<'tenant' | 'language', string> &
  Record<'missing' | 'outOfDate' | 'missingIn', string[]> {
  const values = valuesInFiles(tenant.files, tenant.definitions);
  const keysThatAre = (status: TranslationRow['status']): string[] =>
    rows.filter((row) => row.status === status).map(({ key }) => key);
  return {
    tenant: tenant.id,
    language,
    missing: keysThatAre('missing'),
    outOfDate: keysThatAre('out of date'),
    missingIn: [...new Set(values.filter((each) => lacksLanguage(each, language)).map(({ file }) => file))],
  };
}

function describeKeys(what: string, keys: string[]): string[] {
  const more = keys.length > KEYS_LISTED ? ', …' : '';
  return keys.length > 0 ? [`${keys.length} ${what} (${keys.slice(0, KEYS_LISTED).join(', ')}${more})`] : [];
}

const statusCommand = new Command('status')
  .description('Show what is missing in each language, or out of date since the English changed.')
  .argument('[ids...]', 'the tenants (default: all)')
  .option('--json', 'print [{tenant, language, missing, outOfDate, missingIn}], with every key')
  .addOption(tenantsOption())
  .action(async (ids: string[], { json, tenants }: { json?: boolean; tenants: string }) => {
    const registry = await readTenants(tenants, { notForPlayers: true });
    const found = [];
    for (const tenant of ids.length > 0 ? ids.map((id) => validTenant(registry, id)) : registry.tenants) {
      for (const language of [...tenant.languages, ...unusedWordingFiles(tenant)])
        found.push(summarise(await translationOf(registry, tenant, language)));
    }
    const lines = found.map(({ tenant, language, missing, outOfDate, missingIn }) => {
      const wants = [...describeKeys('missing', missing), ...describeKeys('out of date', outOfDate)];
      if (missingIn.length > 0) wants.push(`texts missing in ${missingIn.join(', ')}`);
      return `${tenant} ${language}: ${wants.join('; ') || 'complete'}`;
    });
    console.log(json ? JSON.stringify(found, null, 2) : lines.join('\n'));
  });

export const localesCommand = new Command('locales')
  .description("Work on a brand's translations.")
  .addCommand(exportCommand)
  .addCommand(importCommand)
  .addCommand(statusCommand);
