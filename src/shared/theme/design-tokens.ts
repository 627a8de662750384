import { isPlainObject } from '../tenant/schemas/schema-node';

/** A DTCG token, or an older one without the `$`. A group may itself have a token that is named "value". */
export function isToken(node: Record<string, unknown>): boolean {
  if ('$value' in node || typeof node.$ref === 'string') return true;
  return (
    'value' in node &&
    !(
      isPlainObject(node.value) &&
      ('$value' in node.value || ('value' in node.value && !('unit' in node.value)))
    )
  );
}

export function holdsDesignTokens(value: unknown): boolean {
  return isPlainObject(value) && (isToken(value) || Object.values(value).some(holdsDesignTokens));
}

export const IMPORT_ADVICE = 'Run "marquee theme import ID FILE" to make theme.json from them.';
