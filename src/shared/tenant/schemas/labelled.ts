import type { TSchema } from '@sinclair/typebox';
import type { FormHints, SchemaNode } from './schema-node';

interface Hints extends FormHints {
  /** What the site does when the key is left out. The loader does not fill it in. */
  default?: unknown;
  /** What people call an enum's values, where their own spelling will not do. */
  labels?: Record<string, string>;
}

/** A schema with what the Studio's forms need. None of it changes how a file is read. */
export function labelled<T extends TSchema>(title: string, schema: T, hints: Hints = {}): T {
  const { default: fallback, labels, ...form } = hints;
  return {
    ...schema,
    title,
    ...(fallback !== undefined && { default: fallback }),
    ...(labels && { 'x-labels': labels }),
    ...(Object.keys(form).length > 0 && { 'x-form': form }),
  };
}

/** A shared key that a form folds away in this place. */
export function rare<T extends TSchema>(schema: T): T {
  return { ...schema, 'x-form': { ...(schema as SchemaNode)['x-form'], rare: true } };
}
