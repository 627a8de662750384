import { systemClock } from '@/server/platform/clock';
import { showBlocks } from '@/server/platform/content/blocks';
import { withSizedPictures } from '@/server/platform/content/html-pictures';
import { menusDifferByAudience, showMenus } from '@/server/platform/content/menus';
import { siteIndex } from '@/server/platform/content/pages';
import { hueOf } from '@/server/platform/content/pictures';
import { numberStyle } from '@/server/platform/number-style';
import { wordingFor } from '@/server/platform/wording';
import { describeLanguage } from '@/server/tenants/compile/language-registry';
import { assetNamed, type Tenant } from '@/server/tenants/tenant';
import type { SiteInfo } from '@/shared/api/site-info';
import { backdropSeed } from '@/shared/art-urls';
import { localiseCustomField } from '@/shared/features/accounts/custom-fields/resolve-custom-fields';
import { GUEST } from '@/shared/tenant/gate';
import { localise, type LocalisedText } from '@/shared/tenant/localised-text';
import { toWireTree } from '@/shared/tenant/resolve-flags';
import { RESOURCE_NAMES, RESOURCES } from '@/shared/tenant/resources';
import { pickPublic } from '@/shared/tenant/schemas/schema-node';
import { directionOf } from '@/shared/wording/languages';

/** Everything about a brand that a browser may know. Nothing else of a tenant leaves the server. */
export function siteInfo(tenant: Tenant, language: string, nowMs = systemClock.nowMs()): SiteInfo {
  const { identity, jurisdiction, layout, theme } = tenant;
  const t = wordingFor(tenant, language);
  const text = (value: LocalisedText | undefined): string | undefined =>
    value === undefined ? undefined : localise(value, language, tenant.defaultLanguage);
  const reader = { tenant, language, nowMs };
  const [light, dark] = [assetNamed(tenant, 'logo'), assetNamed(tenant, 'logo-dark')];
  const footerHtml = text(identity.footer?.text);

  return {
    id: tenant.id,
    revision: tenant.revision,
    merchantCode: identity.merchantCode ?? tenant.id,
    platform: 'WEB',
    name: identity.name,
    tagline: text(identity.tagline) ?? t('default.tagline'),
    description: text(identity.description) ?? t('default.description', { 0: identity.name }),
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
    customFields: tenant.customFields.map((field) =>
      localiseCustomField(field, language, tenant.defaultLanguage),
    ),
    settings: tenant.settings,
    phoneCountry: tenant.phoneCountry,
    operations: pickPublic(tenant.definitions.files['operations.json'], tenant.operations) ?? {},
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
      light,
      dark,
      files: [...new Set([light, dark])].flatMap((url) => (url ? { url, ...tenant.pictures?.[url] } : [])),
    },
    look: {
      brand: theme.brand,
      hue: hueOf(theme.brand),
      backdropSeed: backdropSeed(theme.backdrop),
      cardStyle: theme.cardStyle,
      tileRatio: theme.tileRatio,
      navigation: theme.navigation,
      lockMode: theme.lockMode,
    },
    layout: {
      header: layout.header,
      footer: layout.footer,
      menus: showMenus(reader, GUEST),
      menusByAudience: menusDifferByAudience(tenant),
      landing: showBlocks(layout.landing, reader, GUEST),
      lottoLanding: showBlocks(layout.lottoLanding, reader, GUEST),
    },
    ...siteIndex(reader),
    footerHtml: footerHtml && withSizedPictures(footerHtml, tenant.pictures),
    maintenanceMessage: text(identity.maintenance?.message),
  };
}
