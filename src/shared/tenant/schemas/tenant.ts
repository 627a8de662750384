import { type Static, Type } from '@sinclair/typebox';
import { recordOf } from '@/shared/records';
import { closedObject } from '@/shared/schema-parts';
import { RESOURCE_NAMES, RESOURCES } from '../resources';
import { identifier, localised, stringOf } from './parts';

export const FORMAT_VERSION = 1;

/** What only a brand's own folder can set. */
export const UNINHERITED_KEYS = ['name', 'domains', 'domainRoute', 'merchantCode', 'live'] as const;

export const DomainRoute = closedObject({
  domain: stringOf('domain', 'One of the brand\'s "domains".'),
  page: Type.Optional(
    stringOf('domainPage', 'The page that this domain opens on: "home", "register", or any other path.'),
  ),
  affiliateCode: Type.Optional(identifier('The affiliate credited with visitors to this domain.')),
});

export const Licensee = closedObject(
  {
    name: stringOf('text', 'The company that holds the licence.', { minLength: 1 }),
    address: Type.Optional(stringOf('text', 'Its registered address.')),
    licenceNumber: Type.Optional(stringOf('text', 'The licence number.')),
    licenceUrl: Type.Optional(stringOf('webAddress', "The licence's page on the regulator's register.")),
  },
  { description: 'Who runs the brand. Shown in the footer.', 'x-shorthand': 'name' },
);

export const TenantFile = closedObject(
  {
    formatVersion: Type.Integer({
      description: 'The version of the folder format.',
      minimum: 1,
      maximum: FORMAT_VERSION,
      errorMessage: `This release reads format ${FORMAT_VERSION}. A higher number needs a newer Marquee.`,
    }),
    extends: Type.Optional(
      Type.String({
        description: 'A family to inherit from: a folder beside this one, whose name starts with "_".',
        pattern: '^_',
      }),
    ),
    name: stringOf('text', "The brand's name, as players see it.", { minLength: 1, maxLength: 80 }),
    domains: Type.Array(stringOf('domain', 'A domain, such as "acme.example".'), {
      description: 'The domains that serve this brand. The first is the main one; "www." follows each.',
      minItems: 1,
    }),
    currency: stringOf('currency', 'An ISO 4217 code, such as "EUR".'),
    timeZone: stringOf('timeZone', 'An IANA time zone, such as "Europe/Malta".'),
    languages: Type.Array(stringOf('language', 'A BCP 47 tag, such as "pt-BR", or "*".'), {
      description: 'The languages offered. The first is the default; "*" adds every one that has wording.',
      minItems: 1,
    }),
    tagline: Type.Optional(localised('text', 'A few words after the name in the page title.')),
    description: Type.Optional(
      localised('text', 'A sentence for the footer, search results and link previews.'),
    ),
    merchantCode: Type.Optional(
      identifier("The brand's code in calls and browser storage. Defaults to its id."),
    ),
    live: Type.Optional(
      Type.Boolean({ description: 'True for real money. A brand is play-money until then.' }),
    ),
    jurisdiction: Type.Optional(
      stringOf('upperCase', 'A built-in profile, or "custom" for the jurisdiction.json in this folder.', {
        examples: ['GB', 'MT', 'BR', 'custom'],
      }),
    ),
    licensee: Type.Optional(Licensee),
    minimumAge: Type.Optional(
      Type.Integer({
        description: 'The youngest a player may be. Defaults to 18.',
        minimum: 18,
        maximum: 25,
      }),
    ),
    maintenance: Type.Optional(
      closedObject(
        {
          enabled: Type.Boolean({ description: 'True closes the site and its API.' }),
          message: Type.Optional(localised('text', 'Replaces the standard notice.')),
        },
        { description: 'Closes the site for maintenance.', 'x-shorthand': 'enabled' },
      ),
    ),
    resources: Type.Optional(
      closedObject(
        recordOf(RESOURCE_NAMES, (name) => Type.Optional(stringOf('link', RESOURCES[name].description))),
        { description: 'App downloads, customer service and social links. Each shows only when given.' },
      ),
    ),
    footer: Type.Optional(
      closedObject(
        {
          text: Type.Optional(localised('html', 'Small print at the foot of every page.')),
          officialContacts: Type.Optional(
            Type.Array(
              stringOf('text', 'A handle, phone number, e-mail address or link.', { minLength: 1 }),
              {
                description: 'Contacts that the contact check confirms, besides "domains" and "resources".',
              },
            ),
          ),
        },
        { description: "The footer's own words." },
      ),
    ),
    analytics: Type.Optional(
      closedObject(
        {
          gtagId: Type.Optional(
            stringOf('upperCase', 'A Google tag id. The tag loads only after the visitor agrees.', {
              pattern: '^(G|GT|AW|DC)-[A-Z0-9]{1,20}$',
              patternErrorMessage: 'A Google tag id looks like "G-AB12CD34EF".',
            }),
          ),
        },
        { description: 'Visitor analytics.' },
      ),
    ),
    imageCDNs: Type.Optional(
      Type.Array(stringOf('webAddress', 'The address of a CDN that pulls from the main domain.'), {
        description: 'Image CDNs. Each page picks one at random, and falls back to the site itself.',
      }),
    ),
    launchGameCDNs: Type.Optional(
      Type.Array(stringOf('webAddress', 'The address of a game CDN.'), {
        description:
          'Hosts that stand in front of the games. Each launch goes through one of them, picked at random.',
      }),
    ),
    domainRoute: Type.Optional(Type.Array(DomainRoute, { description: 'What particular domains open on.' })),
  },
  { description: 'Who the brand is. The only file that a tenant folder must have.' },
);

export type TenantFile = Static<typeof TenantFile>;
