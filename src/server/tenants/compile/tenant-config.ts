import type { Definitions } from '@/shared/definitions/assemble';
import type { ResolvedConfig, TenantConfig, TenantValues } from '@/shared/definitions/config';
import { mapValues } from '@/shared/records';
import { flagValues, resolveFlags } from '@/shared/tenant/resolve-flags';
import type { TableRows, TenantFiles } from '@/shared/tenant/schemas/files';
import { CUSTOM_PROFILE, type JurisdictionFile } from '@/shared/tenant/schemas/jurisdiction';
import type { TenantFile } from '@/shared/tenant/schemas/tenant';
import { PLATFORM_LANGUAGES } from '@/shared/wording/catalogue';
import { flagSourcesOf, type TenantSource } from '../tenant';
import { chooseProviders } from './choose-providers';
import { currencyOf } from './currency';
import { BUILT_IN_PROFILES } from './jurisdictions';

export interface ResolveOptions {
  definitions: Definitions;
  /** Whether the server runs with `--sandbox`. */
  sandbox?: boolean;
}

function profileOf(files: TenantFiles, name = ''): JurisdictionFile | undefined {
  return name === CUSTOM_PROFILE ? files['jurisdiction.json'] : BUILT_IN_PROFILES.get(name);
}

/** `identity` is tenant.json, or as much of it as is valid. */
export function configOf(
  { files, wording }: TenantSource,
  { definitions, sandbox: isSandboxServer = false }: ResolveOptions,
  identity: Partial<TenantFile> = files['tenant.json'] ?? {},
  tables: TableRows = {},
): ResolvedConfig {
  const profile = profileOf(files, identity.jurisdiction);
  const flagSources = flagSourcesOf({ definitions, files, jurisdiction: profile });
  const flagStates = resolveFlags(flagSources);
  const everyLanguage = ['en', ...PLATFORM_LANGUAGES, ...Object.keys(wording)];
  const operations = files['operations.json'] ?? {};
  const sandbox = isSandboxServer && !identity.live;
  const config: TenantConfig = {
    files,
    tables,
    wording,
    identity,
    operations,
    providers: chooseProviders({ identity, profile, operations, sandbox }, definitions),
    currency: currencyOf(identity.currency ?? 'EUR'),
    languages: [...new Set(identity.languages?.flatMap((tag) => (tag === '*' ? everyLanguage : tag)))],
    profile,
    flagSources,
    flagStates,
    flags: flagValues(flagStates),
    sandbox,
  };
  return Object.assign(config, mapValues(definitions.values, (resolve) => resolve(config)) as TenantValues);
}
