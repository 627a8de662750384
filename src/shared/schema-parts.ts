import { type SchemaOptions, type TObject, type TProperties, type TUnsafe, Type } from '@sinclair/typebox';

/** One of a fixed list of strings, as a plain `enum`: editors and error messages handle that best. */
export function oneOf<const T extends readonly string[]>(
  values: T,
  options?: SchemaOptions,
): TUnsafe<T[number]> {
  return Type.Unsafe<T[number]>({ type: 'string', enum: values, ...options });
}

/** An object that refuses keys it does not list. */
export function closedObject<T extends TProperties>(properties: T, options?: SchemaOptions): TObject<T> {
  return Type.Object(properties, { additionalProperties: false, ...options });
}
