import { hasTextIn } from './localised-text';
import { isPlainObject, type PlacedValue } from './schemas/schema-node';

/** Whether a value of a file, such as a banner's title, is given in some languages and not in this one. */
export function lacksLanguage({ schema, value }: PlacedValue, language: string): boolean {
  return (
    Boolean(schema['x-localised']) &&
    isPlainObject(value) &&
    !hasTextIn(value as Record<string, string>, language)
  );
}
