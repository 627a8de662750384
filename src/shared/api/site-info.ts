import { type Static, Type } from '@sinclair/typebox';
import { PATTERN_IDS, type RegisterRules } from '../registration/fields';
import { oneOf } from '../schema-parts';
import type { GateSettings } from '../tenant/gate';
import type { WireFlagNode } from '../tenant/resolve-flags';
import { RESOURCE_NAMES } from '../tenant/resources';
import { ACTIVITIES, DUTIES } from '../tenant/schemas/jurisdiction';
import { FOOTER_BLOCKS, HEADER_VARIANTS, type LandingBlock } from '../tenant/schemas/layout';
import { DomainRoute, Licensee } from '../tenant/schemas/tenant';
import { CARD_STYLES } from '../tenant/schemas/theme';
import type { WalletSettings } from '../tenant/schemas/wallet';
import { NumberStyle } from '../money/number-style';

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

export const FieldRules = Type.Unsafe<RegisterRules>({
  type: 'object',
  additionalProperties: Type.Object({
    enabled: Type.Boolean(),
    required: Type.Boolean(),
    patternId: oneOf(PATTERN_IDS),
    acceptedPattern: Type.Optional(Type.String()),
    minLength: Type.Integer(),
    maxLength: Type.Integer(),
  }),
});

const Resource = Type.Object({
  resourceType: oneOf(['download', 'service', 'social']),
  name: oneOf(RESOURCE_NAMES),
  url: Type.String(),
});

type Localised<B> = { [K in keyof B]: K extends 'title' | 'html' ? string : B[K] };

/** A landing block with its texts in one language. */
export type Block = Localised<LandingBlock>;

const Blocks = Type.Array(Type.Unsafe<Block>(Type.Object({ type: Type.String() })));

/** What the site reads of it. */
interface PublicOperations {
  sms?: { provider: string; apiKey?: string };
  botCheck?: { provider: string; siteKey?: string };
  wallet?: WalletSettings;
  catalogue?: { opensIn?: 'page' | 'window' };
}

export const SiteInfo = Type.Object(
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
    }),
    look: Type.Object({
      brand: Type.String(),
      hue: Type.Integer(),
      backdropSeed: Type.Integer(),
      cardStyle: oneOf(CARD_STYLES),
    }),
    layout: Type.Object({
      header: oneOf(HEADER_VARIANTS),
      landing: Blocks,
      lottoLanding: Blocks,
      footer: Type.Array(oneOf(FOOTER_BLOCKS)),
    }),
    footerHtml: Type.Optional(Type.String()),
    maintenanceMessage: Type.Optional(Type.String()),
  },
  { description: "A brand's public configuration, in the request's language." },
);

export type SiteInfo = Static<typeof SiteInfo>;
type Resource = Static<typeof Resource>;
