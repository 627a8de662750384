import { GAME_TYPES } from '../../../shared/games/categories';
import type { Currency } from '../../../shared/money/amount';
import type { RegisterRules } from '../../../shared/registration/fields';
import { recordOf } from '../../../shared/schema-parts';
import type { Places } from '../../../shared/support/situation';
import type { GatedBrand, GateSettings } from '../../../shared/tenant/gate';
import { type FlagState, flagValues, resolveFlags } from '../../../shared/tenant/resolve-flags';
import type { JurisdictionFile } from '../../../shared/tenant/schemas/jurisdiction';
import type { LayoutFile } from '../../../shared/tenant/schemas/layout';
import type { OperationsFile } from '../../../shared/tenant/schemas/operations';
import type { TenantFile } from '../../../shared/tenant/schemas/tenant';
import { resolveTheme, type Theme } from '../../../shared/theme/resolve-theme';
import { PLATFORM_LANGUAGES } from '../../../shared/wording/catalogue';
import { type AccessRule, accessRule, type CountryRule, countryRule } from './access';
import type { CountryDatabase } from './country-database';
import { currencyOf } from './currency';
import { homeCountry } from './home-country';
import { type LineOf, placesOf } from './places';
import { resolveRegisterRules } from './register-rules';
import { flagSourcesOf, profileOf, revisionOf, type TenantSource } from './tenant-source';
import { type RewardContent, rewardContentOf } from './reward-content';

/** A brand with every default and jurisdiction rule applied. Frozen: an edit makes a new one. */
export interface Tenant extends GatedBrand, TenantSource {
  id: string;
  revision: string;
  identity: TenantFile;
  mainDomain: string;
  currency: Currency;
  languages: string[];
  defaultLanguage: string;
  minimumAge: number;
  flagStates: Record<string, FlagState>;
  places: Places;
  jurisdiction?: JurisdictionFile & Required<Pick<JurisdictionFile, 'forbids' | 'requires'>>;
  register: RegisterRules;
  /** The country of a phone number that is written without its dialling code. */
  phoneCountry: string;
  theme: Theme;
  rewards: RewardContent;
  layout: Required<LayoutFile>;
  operations: OperationsFile;
  countries?: CountryDatabase;
  countryOf: CountryRule;
  statusFor: AccessRule;
  /** It is a live brand's rehearsal, whose members meet the barriers that they would there. */
  rehearsesLive?: boolean;
}

const DEFAULT_LAYOUT: Required<LayoutFile> = {
  header: 'inline',
  landing: [
    { type: 'banners' },
    { type: 'notices' },
    { type: 'hotGames' },
    { type: 'categories' },
    { type: 'categoryRail', category: 'RNG' },
    { type: 'categoryRail', category: 'LIVE' },
    { type: 'winners' },
    { type: 'promotions' },
    { type: 'vendorLanes' },
    { type: 'appDownload' },
  ],
  lottoLanding: [
    { type: 'banners' },
    { type: 'nextDraws' },
    { type: 'lotteryResults' },
    { type: 'categoryRail', category: 'LOTT' },
    { type: 'categoryRail', category: 'ELOTT' },
    { type: 'promotions' },
  ],
  footer: ['about', 'products', 'help', 'contacts', 'officialDomains', 'vendors'],
};

function deepFreeze<T>(value: T): T {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(deepFreeze);
  }
  return value;
}

export function offeredLanguages(identity: TenantFile, wording: TenantSource['wording']): string[] {
  const everyLanguage = ['en', ...PLATFORM_LANGUAGES, ...Object.keys(wording)];
  return [...new Set(identity.languages.flatMap((tag) => (tag === '*' ? everyLanguage : tag)))];
}

function gateSettings(
  identity: TenantFile,
  operations: OperationsFile,
  languages: string[],
  sandbox: boolean,
): Omit<GateSettings, keyof ReturnType<typeof contentSettings>> {
  const types = operations.catalogue?.categories ?? GAME_TYPES;
  const cashier = operations.cashier?.provider ?? 'sandbox';
  const hasSandboxGames = operations.aggregator?.provider !== 'hub88' && !identity.live;
  const { feed = { provider: 'sandbox' } } = operations;
  const isFed = (url: 'lotteryUrl' | 'liveUrl' | 'chatUrl'): boolean =>
    feed.provider === 'http' ? feed[url] !== undefined : feed.provider === 'sandbox' && hasSandboxGames;
  // The stand-in signs in as anyone, so it exists only in the sandbox.
  const isUsable = (service: OperationsFile['google']): boolean =>
    service !== undefined && (service.provider !== 'sandbox' || sandbox);
  return {
    ...recordOf(
      GAME_TYPES.map((type) => `offers${type}` as const),
      (setting) => types.some((type) => setting === `offers${type}`),
    ),
    live: identity.live ?? false,
    sandbox,
    walletType: operations.wallet?.type ?? 'seamless',
    hasAnalytics: Boolean(identity.analytics?.gtagId),
    hasApp: Boolean(identity.resources?.android ?? identity.resources?.ios),
    hasLanguageChoice: languages.length > 1,
    hasGoogle: isUsable(operations.google),
    hasFacebook: isUsable(operations.facebook),
    hasCashier: cashier !== 'none',
    hasSandboxCashier: cashier === 'sandbox' && !identity.live,
    hasBankTransfer: operations.bankTransfer !== undefined,
    takesDeposits: cashier !== 'none' || operations.bankTransfer !== undefined,
    hasSandboxGames,
    hasLotteryFeed: isFed('lotteryUrl') && (types.includes('LOTT') || types.includes('ELOTT')),
    hasLiveFeed: isFed('liveUrl') && types.includes('LIVE'),
    hasHostChat: isFed('chatUrl'),
  };
}

function contentSettings(
  { files }: TenantSource,
  { promotions, missions, vip, points }: RewardContent,
): Pick<
  GateSettings,
  `has${'Rebate' | 'Referral' | 'Missions' | 'Vip' | 'Points' | 'Popups' | 'GuestPopups'}`
> {
  const popups = files['content/popups.json'] ?? [];
  return {
    hasRebate: promotions.some(({ offer }) => offer?.kind === 'rebate'),
    hasReferral: promotions.some(({ offer }) => offer?.kind === 'referral'),
    hasMissions: missions.length > 0,
    hasVip: vip.length > 0,
    hasPoints: points !== undefined,
    hasPopups: popups.length > 0,
    hasGuestPopups: popups.some(({ execution }) => execution === 'B'),
  };
}

/** Identity before any play, and no play without it, are one rule, whichever way a profile says it. */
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

/** Deriving the palettes is a tenth of the cost of loading a brand, so it waits until they are needed. */
function lazyTheme(this: Tenant): Theme {
  const theme = themes.get(this) ?? deepFreeze(resolveTheme(this.files['theme.json']));
  themes.set(this, theme);
  return theme;
}

/**
 * Brands share one getter and are not built by spreading, so that V8 gives them all one shape. With a shape each, reading
 * a field is slow once there are hundreds.
 */
function frozenWithTheme(tenant: Omit<Tenant, 'theme'>): Tenant {
  Object.values(tenant).forEach(deepFreeze);
  return Object.freeze(
    Object.defineProperty(tenant, 'theme', { get: lazyTheme, enumerable: true }) as Tenant,
  );
}

interface ResolveOptions {
  countries?: CountryDatabase;
  lineOf?: LineOf;
  sandbox?: boolean;
}

export function resolveTenant(
  id: string,
  source: TenantSource,
  { countries, lineOf, sandbox = false }: ResolveOptions = {},
): Tenant {
  const { files } = source;
  const identity = files['tenant.json'];
  if (!identity) throw new Error(`${id} has no valid tenant.json`);
  const profile = profileOf(source);
  const { listed, forced } = flagSourcesOf(source);
  const flagStates = resolveFlags(listed, forced);
  const languages = offeredLanguages(identity, source.wording);
  const operations = files['operations.json'] ?? {};
  const rewards = rewardContentOf(files);
  return frozenWithTheme({
    id,
    files,
    wording: source.wording,
    assets: source.assets,
    catalogueKey: source.catalogueKey,
    revision: revisionOf(source),
    identity,
    mainDomain: identity.domains[0] ?? '',
    currency: currencyOf(identity.currency),
    languages,
    defaultLanguage: languages[0] ?? 'en',
    minimumAge: Math.max(identity.minimumAge ?? 18, profile?.minimumAge ?? 18),
    flagStates,
    places: placesOf(source, lineOf),
    flags: flagValues(flagStates),
    settings: {
      ...gateSettings(identity, operations, languages, sandbox && !identity.live),
      ...contentSettings(source, rewards),
    },
    rewards,
    jurisdiction: profile && withImpliedRules(profile),
    register: resolveRegisterRules(source),
    phoneCountry: operations.accounts?.defaultCountry ?? homeCountry(identity.timeZone, languages[0] ?? 'en'),
    layout: { ...DEFAULT_LAYOUT, ...files['layout.json'] },
    operations,
    countries,
    countryOf: countryRule(operations.regions, countries),
    statusFor: accessRule(identity.maintenance?.enabled ?? false, operations.regions),
  });
}
