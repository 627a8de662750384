import { linksInFiles, valuesInFiles } from '@/shared/definitions/file-values';
import { Findings, isError, type JsonPath, type Origin, type Problem } from '@/shared/tenant/findings';
import type { Tenant } from '../tenant';
import { checkProviders } from './choose-providers';
import type { BrandFiles, Layer } from './layer';
import { dropFiles } from './merge/drop-files';
import { type DomainClaim, readLayers } from './read-layers';
import { tenantOf } from './resolve-tenant';
import { checkCarouselShapes } from './rules/carousel-rules';
import { checkFlags } from './rules/flag-rules';
import { checkCurrency, checkDomainRoutes, checkLanguages } from './rules/identity-rules';
import { checkJurisdiction } from './rules/jurisdiction-rules';
import { checkDomainPages, checkLinks } from './rules/link-rules';
import { checkLiveBrand } from './rules/live-rules';
import { checkLogos } from './rules/logo-rules';
import { checkBlocks, checkConditions, checkPagePaths, checkRedirects } from './rules/page-rules';
import { checkAltTexts } from './rules/picture-rules';
import { checkRegions } from './rules/setting-rules';
import { configOf, type ResolveOptions } from './tenant-config';
import { tenantIdProblem } from './tenant-id';
import { checkTheme } from './theme/theme-rules';

export interface CompileOptions extends ResolveOptions {
  /** For a copy that no player will reach. It does not need what a live brand needs. */
  notForPlayers?: boolean;
  /** For a draft that is only shown or checked. It gets this revision and no source locations, which take long in a large site. */
  draftRevision?: string;
}

export interface Compiled {
  id: string;
  /** Absent when any problem is an error. */
  tenant?: Tenant;
  problems: Problem[];
  /** What `tenant` refers to. Empty without one. */
  brandFiles: BrandFiles;
  /** Known even for most broken tenants, so that one run reports a clash along with the rest. */
  claims: DomainClaim[];
  /** Where a value of the merged file was written. One that is left out has the origin of what would enclose it. */
  originOf: (file: string, path: JsonPath) => Origin;
  /** The line of that origin. Both functions hold the files' text in memory for as long as they are kept. */
  lineOf: (file: string, path: JsonPath) => number;
}

const CORE_RULES = [
  checkDomainRoutes,
  checkLanguages,
  checkCurrency,
  checkJurisdiction,
  checkFlags,
  checkTheme,
  checkRegions,
  checkProviders,
];

const PAGE_RULES = [checkPagePaths, checkBlocks, checkRedirects];

const LAUNCH_FILES = ['tenant.json', 'operations.json', 'jurisdiction.json'];

/**
 * Merges the layers, each over those before it, into a tenant or its problems. The brand's own layer is the one named
 * `id`, or the only one. It changes no layer, and reads no disk, database or clock.
 */
export async function compileTenant(
  id: string,
  layers: readonly Layer[],
  options: CompileOptions,
): Promise<Compiled> {
  const { definitions, notForPlayers, draftRevision } = options;
  const findings = new Findings(id, layers.length === 1 ? layers[0]?.name : id);
  const { problems } = findings;
  const [originOf, lineOf] = [findings.originOf.bind(findings), findings.lineOf.bind(findings)];
  const idProblem = tenantIdProblem(id);
  if (idProblem) findings.error('tenant.json', 1, `The folder's name is the brand's id. ${idProblem}`);

  const { source, identity, tables, brandFiles, claims } = await readLayers(
    dropFiles(layers, findings),
    definitions,
    findings,
  );
  // What a live brand lacks cannot be told while one of these has an error: a misspelt key would seem to be missing.
  const canResolve =
    source.files['tenant.json'] &&
    !problems.some((each) => isError(each) && LAUNCH_FILES.includes(each.file));
  const config = configOf(source, options, identity, tables);
  const values = valuesInFiles(source.files, definitions);
  const links = linksInFiles(source.files, definitions);
  for (const rule of [...CORE_RULES, ...definitions.rules]) rule(config, findings, links);
  for (const rule of PAGE_RULES) rule(config, findings, definitions);
  checkConditions(config, findings, values);
  checkAltTexts(values, findings);
  const tenant = canResolve
    ? tenantOf(id, source, config, definitions, { locate: findings.locationOf.bind(findings), draftRevision })
    : undefined;
  if (tenant) for (const rule of [checkLinks, checkDomainPages]) rule(tenant, findings, links);
  if (tenant) checkCarouselShapes(tenant, findings);
  if (tenant) await checkLogos(tenant, brandFiles, findings);
  if (tenant && !notForPlayers) checkLiveBrand(tenant, findings);

  problems.sort(
    (a, b) => a.file.localeCompare(b.file) || (a.layer ?? '').localeCompare(b.layer ?? '') || a.line - b.line,
  );
  return problems.some(isError)
    ? { id, problems, brandFiles: new Map(), claims, originOf, lineOf }
    : { id, tenant, problems, brandFiles, claims, originOf, lineOf };
}
