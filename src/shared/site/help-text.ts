import type { SchemaNode } from '@/shared/tenant/schemas/schema-node';

/** How to write the value in a file, which a form makes needless. */
const PER_LANGUAGE = / One [\w ]+, or one per language tag\.$/;
const DEFAULTS_TO = / Defaults to [^.]*\.$/;

const gist = (text: string): string => text.toLowerCase().replace(/^(the|a|its) |\.$/g, '');

/** The line of help under a field, without an opening that only repeats the field's label. */
export function helpOf(schema: SchemaNode, label = schema.title ?? ''): string | undefined {
  const written = (schema.description ?? '').replace(PER_LANGUAGE, '');
  // The field itself shows its default.
  const help =
    schema['x-form']?.help ?? (schema.default === undefined ? written : written.replace(DEFAULTS_TO, ''));
  return (
    help.replace(/^[^.]*\. ?/, (opening) => (gist(opening.trim()) === gist(label) ? '' : opening)) ||
    undefined
  );
}
