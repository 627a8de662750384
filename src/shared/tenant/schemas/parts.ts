import {
  type SchemaOptions,
  type Static,
  type TInteger,
  type TLiteral,
  type TObject,
  type TProperties,
  type TString,
  type TUnsafe,
  Type,
} from '@sinclair/typebox';
import { closedObject } from '@/shared/schema-parts';
import type { LocalisedText } from '../localised-text';

/**
 * Six keywords of our own drive the loader:
 * - `x-id` names the key by which layers merge a list's items, where that is not `id`.
 * - `x-kind` names the reader that normalises and checks a string (a colour, a domain, an image's name).
 * - `x-shorthand` lets a lone value stand for an object with that one key.
 * - `x-keeps-blank` makes "" a value, where it would otherwise mean that the key is left out.
 * - `x-secret` marks a reference to a secret, whose value a message must never repeat.
 * - `x-public` marks the part of `operations.json` that may reach a browser.
 */
export type ValueKind =
  | 'amount'
  | 'background'
  | 'captions'
  | 'colour'
  | 'country'
  | 'currency'
  | 'dateTime'
  | 'domain'
  | 'domainPage'
  | 'flagId'
  | 'focus'
  | 'font'
  | 'html'
  | 'image'
  | 'imageOrAddress'
  | 'ipRange'
  | 'language'
  | 'link'
  | 'path'
  | 'pattern'
  | 'ratio'
  | 'text'
  | 'timeZone'
  | 'upperCase'
  | 'video'
  | 'webAddress';

export function stringOf(kind: ValueKind, description: string, options?: SchemaOptions): TString {
  return Type.String({ 'x-kind': kind, description, ...options });
}

const LOCALISED_NOUNS = {
  text: 'text',
  html: 'piece of HTML',
  image: 'file',
  video: 'file',
  captions: 'file',
  focus: 'point',
} satisfies Partial<Record<ValueKind, string>>;

export function localised(
  kind: keyof typeof LOCALISED_NOUNS,
  description: string,
  options?: SchemaOptions,
): TUnsafe<LocalisedText> {
  return Type.Unsafe<LocalisedText>({
    type: ['string', 'object'],
    additionalProperties: { type: 'string' },
    'x-kind': kind,
    'x-localised': true,
    description: `${description} One ${LOCALISED_NOUNS[kind]}, or one per language tag.`,
    ...options,
  });
}

const ID_PATTERN = '^[A-Za-z0-9][A-Za-z0-9_-]{0,63}$';

export function identifier(description: string): TString {
  return Type.String({
    description,
    pattern: ID_PATTERN,
    patternErrorMessage: 'Use up to 64 letters, digits, "-" and "_".',
  });
}

/** One of the shapes that `variants` chooses between: the one whose `key` is `name`. */
export function variant<K extends string, N extends string, P extends TProperties>(
  key: K,
  name: N,
  description: string,
  properties: P,
  keyOptions?: SchemaOptions,
): TObject<Record<K, TLiteral<N>> & P> {
  const tag = { [key]: Type.Literal(name, { description, ...keyOptions }) } as Record<K, TLiteral<N>>;
  return closedObject({ ...tag, ...properties }, { description });
}

/** An object whose `key` says which shape it has. The key's value alone may stand for it. */
export function variants<T extends TObject[]>(
  key: string,
  shapes: [...T],
  description?: string,
): TUnsafe<Static<T[number]>> {
  return Type.Unsafe<Static<T[number]>>({
    type: 'object',
    description,
    required: [key],
    discriminator: { propertyName: key },
    oneOf: shapes,
    'x-shorthand': key,
  });
}

export const wholeNumber = (description: string, maximum = 1_000_000_000, minimum = 1): TInteger =>
  Type.Integer({ description, minimum, maximum });
