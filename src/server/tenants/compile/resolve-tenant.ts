import { LRUCache } from 'lru-cache';
import type { Definitions } from '@/shared/definitions/assemble';
import type { ResolvedConfig, TenantValues } from '@/shared/definitions/config';
import { deepFreeze } from '@/shared/once-frozen';
import { mapValues, recordOf } from '@/shared/records';
import type { GateSettings } from '@/shared/tenant/gate';
import type { JurisdictionFile } from '@/shared/tenant/schemas/jurisdiction';
import type { ThemeFile } from '@/shared/tenant/schemas/theme';
import { resolveTheme, type Theme } from '@/shared/theme/resolve-theme';
import { accessRule, countryRule } from '../access';
import type { Tenant, TenantSource } from '../tenant';
import { revisionOf, sourceOf } from './revision';
import { type Locate, sourceLocationsOf } from './source-locations';
import { configOf, type ResolveOptions } from './tenant-config';

/** Requiring a verified identity before play and forbidding unverified play are the same rule, so each implies the other. */
function withImpliedRules({
  forbids = [],
  requires = [],
  ...profile
}: JurisdictionFile): Tenant['jurisdiction'] {
  if (!requires.includes('verifiedIdentityBeforePlay') && !forbids.includes('unverifiedPlay'))
    return { ...profile, forbids, requires };
  return {
    ...profile,
    forbids: [...new Set([...forbids, 'unverifiedPlay' as const])],
    requires: [...new Set([...requires, 'verifiedIdentityBeforePlay' as const])],
  };
}

const themes = new WeakMap<Tenant, Theme>();

/** By the text of theme.json, which most edits leave alone. */
const derivedThemes = new LRUCache<string, Theme>({
  max: 500,
  memoMethod: (text) => deepFreeze(resolveTheme(JSON.parse(text) as ThemeFile)),
});

/** Deriving the palettes would add over a tenth to the time to load a tenant, so it waits until they are needed. */
function lazyTheme(this: Tenant): Theme {
  const theme = themes.get(this) ?? derivedThemes.memo(JSON.stringify(this.files['theme.json'] ?? {}));
  themes.set(this, theme);
  return theme;
}

/**
 * Tenants share one getter function, so that V8 gives them all one hidden class. With a class each, reading a field is
 * slow once there are hundreds of tenants.
 */
function frozenWithTheme(tenant: Omit<Tenant, 'theme'>): Tenant {
  Object.values(tenant).forEach(deepFreeze);
  return Object.freeze(
    Object.defineProperty(tenant, 'theme', { get: lazyTheme, enumerable: true }) as Tenant,
  );
}

export function settingsOf(config: ResolvedConfig, { settings }: Definitions): GateSettings {
  return mapValues(settings, ({ test }) => test(config)) as GateSettings;
}

/** Applies the defaults, the jurisdiction, and each feature's values and settings. `config` is that of `source`. */
export function tenantOf(
  id: string,
  source: TenantSource,
  config: ResolvedConfig,
  definitions: Definitions,
  { locate, draftRevision }: { locate?: Locate; draftRevision?: string } = {},
): Tenant {
  const { files, operations, providers, currency, languages, profile, flagStates, flags } = config;
  const identity = files['tenant.json'];
  if (!identity) throw new Error(`${id} has no valid tenant.json`);
  const values = recordOf(
    Object.keys(definitions.values),
    (name) => config[name as keyof TenantValues],
  ) as TenantValues;
  const tenant = {
    id,
    revision: draftRevision ?? revisionOf(source),
    definitions,
    identity,
    mainDomain: identity.domains[0] ?? '',
    currency,
    languages,
    defaultLanguage: languages[0] ?? 'en',
    minimumAge: Math.max(identity.minimumAge ?? 18, profile?.minimumAge ?? 18),
    flagStates,
    flags,
    sourceLocations: draftRevision ? {} : sourceLocationsOf(config, definitions.settings, locate),
    settings: settingsOf(config, definitions),
    jurisdiction: profile && withImpliedRules(profile),
    layout: { ...definitions.defaultLayout, ...files['layout.json'] },
    operations,
    providers,
    countries: undefined,
    countryOf: countryRule(operations.regions),
    statusFor: accessRule(identity.maintenance?.enabled ?? false, operations.regions),
  };
  return frozenWithTheme(Object.assign(tenant, sourceOf(source, definitions), values));
}

/** A stored revision as a tenant again. Its files were checked when it was compiled. */
export function resolveTenant(id: string, source: TenantSource, options: ResolveOptions): Tenant {
  return tenantOf(id, source, configOf(source, options), options.definitions);
}
