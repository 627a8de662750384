import { type Static, Type } from '@sinclair/typebox';
import { OFFICE_API, OFFICE_READ } from '@/shared/api/office-parts';
import { maybeTyped } from '@/shared/api/parts';
import { ADMINS } from '@/shared/office/roles';
import { oneOf } from '@/shared/schema-parts';
import type { Clash } from '@/shared/site/merge-sites';
import type { SiteFiles } from '@/shared/site/site-files';

export const STUDIO_API = `${OFFICE_API}/studio`;

export const MAX_DRAFT_BYTES = 8 * 2 ** 20;

/** A publish writes its own line in the audit log of every brand that it reaches. */
export const PUBLISH = { ...OFFICE_READ, method: 'POST', staff: ADMINS, takesLong: true } as const;

export const SITE = {
  site: maybeTyped("A family of this brand, for that family's staff. Defaults to the brand."),
};

export const Files = Type.Unsafe<SiteFiles>({
  type: 'object',
  propertyNames: { pattern: '\\.', patternErrorMessage: 'must be named as files are' },
  description: 'Site files by their path in a tenant folder, each merged over its families.',
});

export const Moment = Type.Object({
  at: Type.String({ description: 'ISO 8601.' }),
  dateStr: Type.String({ description: "In the brand's time zone." }),
});

export const ValuePlace = Type.Object({
  file: Type.String({ maxLength: 300 }),
  path: Type.Array(Type.String(), { description: 'Keys, and the ids of items.' }),
});

export const ClashOf = Type.Unsafe<Clash>(
  Type.Object({
    ...ValuePlace.properties,
    mine: Type.Optional(Type.Unknown()),
    theirs: Type.Optional(Type.Unknown()),
  }),
);

export const SiteProblem = Type.Object({
  severity: oneOf(['error', 'warning']),
  message: Type.String(),
  file: Type.String({ description: 'A site file, unless the draft breaks something in another file.' }),
  path: Type.Array(Type.Union([Type.String(), Type.Integer()]), {
    description: "The keys and indexes of the value in the draft's file.",
  }),
  brands: Type.Array(Type.String(), { description: 'The ids of the brands that have it.' }),
  isNew: Type.Boolean({ description: 'The live site does not have it.' }),
});
export type SiteProblem = Static<typeof SiteProblem>;
