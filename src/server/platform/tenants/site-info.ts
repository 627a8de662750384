import { LRUCache } from 'lru-cache';
import type { Block, SiteInfo } from '../../../shared/api/site-info';
import { backdropSeed } from '../../../shared/art-urls';
import { localise, type LocalisedText } from '../../../shared/tenant/localised-text';
import { toWireTree } from '../../../shared/tenant/resolve-flags';
import { RESOURCE_NAMES, RESOURCES } from '../../../shared/tenant/resources';
import type { LandingBlock } from '../../../shared/tenant/schemas/layout';
import { OperationsFile } from '../../../shared/tenant/schemas/operations';
import { pickPublic } from '../../../shared/tenant/schemas/schema-node';
import { toOklch } from '../../../shared/theme/colour';
import {
  type BrandWording,
  NO_BRAND_WORDING,
  resolveWording,
  WORDING_PARTS,
} from '../../../shared/wording/catalogue';
import { directionMarker, directionOf } from '../../../shared/wording/languages';
import {
  type AccountKey,
  createTranslator,
  type ServerKey,
  type SiteKey,
  type Values,
} from '../../../shared/wording/translator';
import type { Tenant } from './tenant';
import { numberStyle } from '../number-style';
import { describeLanguage } from './language-registry';

export type Say = (key: ServerKey | AccountKey | SiteKey, values?: Values) => string;

/** Making a translator costs more than most calls do. */
const speakers = new LRUCache<object, Map<string, Say>>({ max: 50 });

/** A brand's wording in one language. */
export function wordingFor(tenant: BrandWording | undefined, language: string): Say {
  const brand = tenant && Object.keys(tenant.wording).length > 0 ? tenant : NO_BRAND_WORDING;
  const byLanguage = speakers.get(brand.wording) ?? new Map<string, Say>();
  speakers.set(brand.wording, byLanguage);
  const known = byLanguage.get(language);
  if (known) return known;
  const parts = WORDING_PARTS.flatMap((part) => Object.entries(resolveWording(language, part, brand)));
  const translator = createTranslator(language, Object.fromEntries(parts), () => numberStyle(language));
  const marked = directionMarker(language);
  const say: Say = (key, values) => marked(translator.t(key, { ...values }));
  byLanguage.set(language, say);
  return say;
}

/** The address of the image in assets/ with this name and any extension. */
export function assetNamed(tenant: Tenant, stem: string): string | undefined {
  return Object.entries(tenant.assets).find(
    ([name]) => name.toLowerCase().replace(/\.\w+$/, '') === stem,
  )?.[1];
}

export function hueOf(colour: string): number {
  return Math.round(toOklch(colour).h) % 360;
}

/** Everything about a brand that a browser may know. Nothing else of a tenant leaves the server. */
export function siteInfo(tenant: Tenant, language: string): SiteInfo {
  const { identity, jurisdiction, layout, theme } = tenant;
  const say = wordingFor(tenant, language);
  const text = (value: LocalisedText | undefined): string | undefined =>
    value === undefined ? undefined : localise(value, language, tenant.defaultLanguage);
  const inLanguage = (block: LandingBlock): Block =>
    ({
      ...block,
      ...('title' in block && { title: text(block.title) }),
      ...('html' in block && { html: text(block.html) }),
    }) as Block;

  return {
    id: tenant.id,
    revision: tenant.revision,
    merchantCode: identity.merchantCode ?? tenant.id,
    platform: 'WEB',
    name: identity.name,
    tagline: text(identity.tagline) ?? say('default.tagline'),
    description: text(identity.description) ?? say('default.description', { 0: identity.name }),
    currency: identity.currency,
    currencyDecimals: tenant.currency.decimals,
    numbers: numberStyle(language, identity.currency),
    timeZone: identity.timeZone,
    language,
    direction: directionOf(language),
    languages: tenant.languages.map(describeLanguage),
    mainDomain: tenant.mainDomain,
    domains: [...new Set(identity.domains)],
    domainRoute: identity.domainRoute ?? [],
    whitelabelVal: toWireTree(tenant.flagStates),
    flags: tenant.flags,
    register: tenant.register,
    settings: tenant.settings,
    phoneCountry: tenant.phoneCountry,
    operations: pickPublic(OperationsFile, tenant.operations) ?? {},
    jurisdiction: jurisdiction && {
      id: jurisdiction.id,
      forbids: jurisdiction.forbids,
      requires: jurisdiction.requires,
    },
    licensee: identity.licensee,
    minimumAge: tenant.minimumAge,
    resources: RESOURCE_NAMES.flatMap((name) => {
      const url = identity.resources?.[name];
      return url ? { resourceType: RESOURCES[name].type, name, url } : [];
    }),
    analytics: identity.analytics ?? {},
    imageCDNs: identity.imageCDNs ?? [],
    launchGameCDNs: identity.launchGameCDNs ?? [],
    logo: {
      icon: assetNamed(tenant, 'icon') ?? `/brand/mark/${tenant.revision}.svg`,
      light: assetNamed(tenant, 'logo'),
      dark: assetNamed(tenant, 'logo-dark'),
    },
    look: {
      brand: theme.brand,
      hue: hueOf(theme.brand),
      backdropSeed: backdropSeed(theme.backdrop),
      cardStyle: theme.cardStyle,
    },
    layout: {
      ...layout,
      landing: layout.landing.map(inLanguage),
      lottoLanding: layout.lottoLanding.map(inLanguage),
    },
    footerHtml: text(identity.footer?.text),
    maintenanceMessage: text(identity.maintenance?.message),
  };
}
