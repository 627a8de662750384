import { Type } from '@sinclair/typebox';
import { CustomFields } from '@/shared/features/accounts/custom-fields/wire';
import { FieldRules } from '@/shared/features/accounts/endpoints/registration';
import type { WalletSettings } from '@/shared/features/wallet/schemas';
import { NumberStyle } from '@/shared/money/number-style';
import { ShownBlocks } from '@/shared/pages/shown-block';
import { PictureFile } from '@/shared/pictures/shown-picture';
import { oneOf } from '@/shared/schema-parts';
import type { Gate, GateSettings } from '@/shared/tenant/gate';
import type { ListedMenus } from '@/shared/tenant/menus';
import type { WireFlagNode } from '@/shared/tenant/resolve-flags';
import { RESOURCE_NAMES } from '@/shared/tenant/resources';
import { ACTIVITIES, DUTIES } from '@/shared/tenant/schemas/jurisdiction';
import { FOOTER_BLOCKS, HEADER_VARIANTS } from '@/shared/tenant/schemas/layout';
import { DomainRoute, Licensee } from '@/shared/tenant/schemas/tenant';
import { CARD_STYLES, NAVIGATIONS } from '@/shared/tenant/schemas/theme';

export const FlagTree = Type.Array(
  Type.Unsafe<WireFlagNode>(
    Type.Object({
      modId: Type.String(),
      enabled: oneOf(['0', '1']),
      childrenNodes: Type.Array(Type.Object({}), { description: 'Nodes of this same shape.' }),
    }),
  ),
  { description: 'The effective flags: a flag under a disabled parent is "0".' },
);

const Resource = Type.Object({
  resourceType: oneOf(['download', 'service', 'social']),
  name: oneOf(RESOURCE_NAMES),
  url: Type.String(),
});

export const Menus = Type.Unsafe<ListedMenus>(
  Type.Object({}, { description: 'The menus that layout.json arranges.' }),
);

/** The public settings of operations.json that the site uses. */
interface PublicOperations {
  sms?: { provider: string; apiKey?: string };
  botCheck?: { provider: string; siteKey?: string };
  wallet?: WalletSettings;
  catalogue?: { opensIn?: 'page' | 'window' };
}

export const SiteInfoSchema = Type.Object(
  {
    id: Type.String(),
    revision: Type.String(),
    merchantCode: Type.String(),
    platform: Type.Literal('WEB'),
    name: Type.String(),
    tagline: Type.String(),
    description: Type.String(),
    currency: Type.String(),
    currencyDecimals: Type.Integer(),
    numbers: NumberStyle,
    timeZone: Type.String(),
    language: Type.String(),
    direction: oneOf(['ltr', 'rtl']),
    languages: Type.Array(
      Type.Object({ tag: Type.String(), name: Type.String(), flag: Type.Optional(Type.String()) }),
    ),
    mainDomain: Type.String(),
    domains: Type.Array(Type.String()),
    domainRoute: Type.Array(DomainRoute),
    whitelabelVal: FlagTree,
    flags: Type.Record(Type.String(), Type.Boolean()),
    register: FieldRules,
    customFields: CustomFields,
    settings: Type.Unsafe<GateSettings>(Type.Object({})),
    phoneCountry: Type.String({ description: 'The country that phone numbers start in.' }),
    operations: Type.Unsafe<PublicOperations>(
      Type.Object({}, { description: 'The public part of operations.json.' }),
    ),
    jurisdiction: Type.Optional(
      Type.Object({
        id: Type.String(),
        forbids: Type.Array(oneOf(ACTIVITIES)),
        requires: Type.Array(oneOf(DUTIES)),
      }),
    ),
    licensee: Type.Optional(Licensee),
    minimumAge: Type.Integer(),
    resources: Type.Array(Resource),
    analytics: Type.Object({ gtagId: Type.Optional(Type.String()) }),
    imageCDNs: Type.Array(Type.String()),
    launchGameCDNs: Type.Array(Type.String()),
    logo: Type.Object({
      icon: Type.String(),
      light: Type.Optional(Type.String()),
      dark: Type.Optional(Type.String()),
      files: Type.Array(PictureFile, {
        description: 'The light logo and then the dark one, or the only one.',
      }),
    }),
    look: Type.Object({
      brand: Type.String(),
      hue: Type.Integer(),
      backdropSeed: Type.Integer(),
      cardStyle: oneOf(CARD_STYLES),
      tileRatio: Type.Optional(Type.String()),
      navigation: oneOf(NAVIGATIONS),
      lockMode: Type.Boolean(),
    }),
    layout: Type.Object({
      header: oneOf(HEADER_VARIANTS),
      landing: ShownBlocks,
      lottoLanding: ShownBlocks,
      footer: Type.Array(oneOf(FOOTER_BLOCKS)),
      menus: Type.Optional(Menus),
      menusByAudience: Type.Boolean({ description: 'Whether they differ for someone who is signed in.' }),
    }),
    pages: Type.Record(
      Type.String(),
      Type.Object({
        gate: Type.Optional(Type.Unsafe<Gate>(Type.Object({}))),
        chrome: Type.Optional(oneOf(['full', 'minimal'])),
      }),
      { description: "The brand's own pages that are open now, by their path." },
    ),
    pagesByAudience: Type.Array(Type.String(), {
      description: 'The pages whose blocks differ by who is signed in.',
    }),
    titles: Type.Record(Type.String(), Type.String(), {
      description: 'The titles that the brand gives built-in pages.',
    }),
    redirects: Type.Record(Type.String(), Type.String(), {
      description: "Those that the brand's own links pass through.",
    }),
    footerHtml: Type.Optional(Type.String()),
    maintenanceMessage: Type.Optional(Type.String()),
  },
  { description: "A brand's public configuration, in the request's language." },
);
