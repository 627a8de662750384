import { basename, resolve } from 'node:path';
import { TENANT_FILES, type TenantFiles } from '../../../shared/tenant/schemas/files';
import type { CatalogueRow } from '../../../shared/tenant/schemas/games';
import { isPlainObject } from '../../../shared/tenant/schemas/schema-node';
import type { BrandFiles } from './asset-store';
import { type CountryDatabase, openCountryDatabase } from './country-database';
import { Findings, isError, messageOf, type Problem } from './findings';
import { readAssets } from './reading/read-assets';
import { readCatalogue } from './reading/read-catalogue';
import { readJsonFile } from './reading/read-json-file';
import { readLocales } from './reading/read-locales';
import { readSettings } from './reading/read-settings';
import { scanFolder } from './reading/scan-folder';
import { checkAccounts } from './rules/account-rules';
import { checkContentIds, checkContentReferences, checkSchedules } from './rules/content-rules';
import { checkDeadEnds } from './rules/dead-end-rules';
import { checkFlags } from './rules/flag-rules';
import { checkGameCodes, checkPlay } from './rules/game-rules';
import { checkCurrency, checkIdentity } from './rules/identity-rules';
import { checkJurisdiction } from './rules/jurisdiction-rules';
import { checkLiveBrand } from './rules/live-rules';
import { checkMissionsAndMall, checkPromotions, checkRewardAmounts } from './rules/reward-rules';
import { runRules, soundPartOf } from './rules/run-rules';
import { checkContrast, checkRegions, checkRegisterRules } from './rules/setting-rules';
import { checkAgents, checkWallet } from './rules/wallet-rules';
import { resolveTenant, type Tenant } from './tenant';
import { tenantIdProblem } from './tenant-id';
import { CUSTOM_PROFILE } from './jurisdictions';
import type { TenantSource } from './tenant-source';

interface DomainClaim {
  domain: string;
  line: number;
}

export interface LoadedFolder {
  id: string;
  /** Absent when any problem is an error. */
  tenant?: Tenant;
  problems: Problem[];
  /** Known even for most broken folders, so that one run reports a clash along with the rest. */
  claims: DomainClaim[];
  /** A file that could not be read, and that may be outside the folder. Once it changes, the folder is worth another try. */
  awaitedFile?: string;
}

export interface LoadOptions {
  assets?: BrandFiles;
  sandbox?: boolean;
  /** For a copy that no player will reach. It needs neither real providers nor the country database. */
  notForPlayers?: boolean;
}

const RULES = [
  checkIdentity,
  checkCurrency,
  checkJurisdiction,
  checkFlags,
  checkDeadEnds,
  checkRegisterRules,
  checkAccounts,
  checkWallet,
  checkContrast,
  checkRegions,
  checkPlay,
  checkAgents,
  checkSchedules,
  checkContentIds,
  checkContentReferences,
  checkRewardAmounts,
  checkPromotions,
  checkMissionsAndMall,
];

function claimsOf(identity: unknown, findings: Findings): DomainClaim[] {
  const domains: unknown[] =
    isPlainObject(identity) && Array.isArray(identity.domains) ? identity.domains : [];
  return domains.flatMap((domain, index) =>
    typeof domain === 'string' ? { domain, line: findings.lineOf('tenant.json', ['domains', index]) } : [],
  );
}

async function readFolder(
  folder: string,
  findings: Findings,
  store?: BrandFiles,
): Promise<{ source: TenantSource; unsound: TenantFiles; claims: DomainClaim[]; games?: CatalogueRow[] }> {
  const contents = scanFolder(folder, findings);
  const assets = await readAssets(folder, contents.assets, findings, store);
  const wording = readLocales(folder, contents.locales, findings);
  const catalogue = readCatalogue(folder, contents.catalogues, assets, findings, store);
  const source: TenantSource = {
    files: {},
    wording,
    assets: Object.fromEntries(assets),
    catalogueKey: catalogue?.key,
  };
  const unsound: TenantFiles = {};
  let claims: DomainClaim[] = [];
  for (const file of contents.settings) {
    const input = readJsonFile(folder, file, findings);
    if (input === undefined) continue;
    const { value, unsoundKeys } = readSettings(file, TENANT_FILES[file], input, assets, findings);
    if (unsoundKeys.size === 0) Object.assign(source.files, { [file]: value });
    else if (value instanceof Object && !unsoundKeys.has(''))
      Object.assign(unsound, { [file]: soundPartOf(value, unsoundKeys) });
    if (file === 'tenant.json') claims = claimsOf(value, findings);
  }
  if (
    source.files['tenant.json']?.jurisdiction === CUSTOM_PROFILE &&
    !contents.settings.includes('jurisdiction.json')
  ) {
    findings.error(
      'tenant.json',
      ['jurisdiction'],
      'jurisdiction: "custom" needs a jurisdiction.json in this folder.',
    );
  }
  return { source, unsound, claims, games: catalogue?.rows };
}

async function openCountries(
  folder: string,
  { files }: TenantSource,
  findings: Findings,
): Promise<CountryDatabase | undefined> {
  const file = files['operations.json']?.regions?.mmdbFile;
  try {
    return file ? await openCountryDatabase(resolve(folder, file)) : undefined;
  } catch (error) {
    const message = `regions.mmdbFile: "${file}" cannot be opened as an MMDB file (${messageOf(error)}).`;
    findings.error('operations.json', ['regions', 'mmdbFile'], message);
    return undefined;
  }
}

/** Reads and checks one folder. It never throws: whatever goes wrong is one of its problems. */
export async function loadTenant(
  folder: string,
  { assets, sandbox, notForPlayers }: LoadOptions = {},
): Promise<LoadedFolder> {
  const id = basename(folder);
  const findings = new Findings(id);
  const loaded: LoadedFolder = { id, problems: findings.problems, claims: [] };
  try {
    const idProblem = tenantIdProblem(id);
    if (idProblem) findings.error('tenant.json', 1, `The folder's name is the brand's id. ${idProblem}`);
    const { source, unsound, claims, games } = await readFolder(folder, findings, assets);
    loaded.claims = claims;
    const rules = [...RULES, checkGameCodes(games), ...(notForPlayers ? [] : [checkLiveBrand])];
    runRules(rules, source, unsound, findings);
    const countries = notForPlayers ? undefined : await openCountries(folder, source, findings);
    const mmdbFile = source.files['operations.json']?.regions?.mmdbFile;
    if (mmdbFile && !countries && !notForPlayers) loaded.awaitedFile = resolve(folder, mmdbFile);
    const lineOf = findings.lineOf.bind(findings);
    if (!findings.problems.some(isError))
      loaded.tenant = resolveTenant(id, source, { countries, lineOf, sandbox });
  } catch (error) {
    findings.error('tenant.json', 1, `The folder cannot be read: ${messageOf(error)}`);
  }
  findings.problems.sort((a, b) => a.file.localeCompare(b.file) || a.line - b.line);
  return loaded;
}

/** A stored revision as a brand again. Without its country database its region rules could not hold, so it stays off. */
export async function reviveTenant(
  folder: string,
  source: TenantSource,
  { sandbox }: LoadOptions,
): Promise<Tenant | undefined> {
  const id = basename(folder);
  const findings = new Findings(id);
  const countries = await openCountries(folder, source, findings);
  return findings.problems.some(isError) ? undefined : resolveTenant(id, source, { countries, sandbox });
}
