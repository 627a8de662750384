import { type Static, type TObject, type TOptional, type TString, Type } from '@sinclair/typebox';
import { MAX_PROOFS } from '../money/proofs';
import { ShownPicture } from '../pictures/shown-picture';

/** Far above any field's own limit, so that the field's more helpful message is the one shown. */
const MAX_TYPED_LENGTH = 1024;

export function typed(description?: string): TString {
  return Type.String({ maxLength: MAX_TYPED_LENGTH, description });
}

export function maybeTyped(description?: string): TOptional<TString> {
  return Type.Optional(typed(description));
}

export const NOTHING = Type.Object({});

export const Count = Type.Integer({ minimum: 0 });

export const PICTURE_URLS = {
  url: Type.String({ description: 'The background picture.' }),
  artUrl: Type.Optional(Type.String({ description: 'Transparent art to lay over it.' })),
  picture: Type.Optional(ShownPicture),
};

export type PictureUrls = Static<TObject<typeof PICTURE_URLS>>;

export const PageSize = Type.Optional(Type.Integer({ minimum: 1, maximum: 200 }));

export const PAGING = {
  pageNum: Type.Optional(Type.Integer({ minimum: 1, maximum: 1_000_000 })),
  pageSize: PageSize,
};

export const PAGED = { pageNum: Type.Integer(), totalPages: Type.Integer(), total: Type.Integer() };

export const Id = Type.String({
  pattern: '^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$',
  patternErrorMessage: 'must be an id',
});

export const WHEN = {
  createdAt: Type.String({ description: 'ISO 8601.' }),
  dateStr: Type.String({ description: "In the caller's language and the brand's time zone." }),
};

const day = (description: string): TString =>
  Type.String({
    pattern: '^\\d{4}-\\d\\d-\\d\\d$',
    patternErrorMessage: 'must be a date such as 2027-01-15',
    description,
  });

export const DAYS = {
  from: Type.Optional(day("The first day, in the brand's time zone.")),
  to: Type.Optional(day('The last day.')),
};

export const CsvFile = Type.Object({ fileName: Type.String(), csv: Type.String() });

export const Images = Type.Optional(
  Type.Array(Type.Unsafe<Blob>({ 'x-upload': true, description: 'PNG or JPEG, up to 5 MB.' }), {
    maxItems: MAX_PROOFS,
  }),
);

export const Section = Type.Object({
  title: Type.String(),
  content: Type.String({ description: 'Sanitised HTML.' }),
  link: Type.Optional(Type.String()),
  ...PICTURE_URLS,
});

export type Section = Static<typeof Section>;
