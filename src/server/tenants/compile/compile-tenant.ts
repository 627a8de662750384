import { Findings, isError, type Problem } from '@/shared/tenant/findings';
import type { Tenant } from '../tenant';
import type { BrandFiles, Layer } from './layer';
import { type DomainClaim, readLayers } from './read-layers';
import { tenantOf } from './resolve-tenant';
import { checkFlags } from './rules/flag-rules';
import { checkCurrency, checkDomainRoutes, checkLanguages } from './rules/identity-rules';
import { checkJurisdiction } from './rules/jurisdiction-rules';
import { checkLiveBrand } from './rules/live-rules';
import { checkContrast, checkRegions } from './rules/setting-rules';
import type { LineOf } from './source-locations';
import { configOf, type ResolveOptions } from './tenant-config';
import { tenantIdProblem } from './tenant-id';

export interface CompileOptions extends ResolveOptions {
  /** For a copy that no player will reach. It does not need what a live brand needs. */
  notForPlayers?: boolean;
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
  /** The line of a value in a settings file. */
  lineOf: LineOf;
}

const CORE_RULES = [
  checkDomainRoutes,
  checkLanguages,
  checkCurrency,
  checkJurisdiction,
  checkFlags,
  checkContrast,
  checkRegions,
];

/** Layers in, and a tenant or its problems out. It reads no disk, database or clock. */
export async function compileTenant(
  id: string,
  layers: readonly [Layer],
  options: CompileOptions,
): Promise<Compiled> {
  const { definitions, notForPlayers } = options;
  const findings = new Findings(id);
  const { problems } = findings;
  const lineOf = findings.lineOf.bind(findings);
  const idProblem = tenantIdProblem(id);
  if (idProblem) findings.error('tenant.json', 1, `The folder's name is the brand's id. ${idProblem}`);

  const { source, identity, tables, brandFiles, claims } = await readLayers(layers, definitions, findings);
  const isWellFormed = !problems.some(isError);
  const config = configOf(source, options, identity, tables);
  for (const rule of [...CORE_RULES, ...definitions.rules]) rule(config, findings);
  const tenant = isWellFormed ? tenantOf(id, source, config, definitions, lineOf) : undefined;
  // It asks what is missing, and would take a key with an error for one that was left out.
  if (tenant && !notForPlayers) checkLiveBrand(tenant, findings);

  problems.sort((a, b) => a.file.localeCompare(b.file) || a.line - b.line);
  return problems.some(isError)
    ? { id, problems, brandFiles: new Map(), claims, lineOf }
    : { id, tenant, problems, brandFiles, claims, lineOf };
}
