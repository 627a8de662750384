import { mapValues } from '@/shared/records';
import type { SchemaNode } from '@/shared/tenant/schemas/schema-node';

const ID_KEYS = ['id', 'modId'];

export const UNSET_PROPERTY = { $unset: { $ref: '#/definitions/unset' } };

const UNSET: SchemaNode = {
  type: ['array', 'string'],
  items: { type: ['string', 'number'] },
  description:
    'The inherited keys or ids to drop. At the top of tenant.json, also the paths of inherited files.',
};

/** A list's entry that only drops inherited items. */
const UNSET_ENTRY = {
  type: 'object',
  properties: UNSET_PROPERTY,
  required: ['$unset'],
  additionalProperties: false,
};

function hasIds(item: SchemaNode): boolean {
  const isFlag = item.$ref === '#/definitions/node';
  return isFlag || (item.oneOf ?? [item]).every(({ required }) => required?.includes('id'));
}

/** A list without ids is replaced whole, so its items are still complete. So is a secret. */
function partial(schema: SchemaNode): SchemaNode {
  const { items, properties, oneOf, required = [] } = schema;
  if (items)
    return hasIds(items)
      ? { ...schema, items: { anyOf: [partial(items), UNSET_ENTRY] } as SchemaNode }
      : schema;
  if (schema['x-localised']) return { ...schema, properties: UNSET_PROPERTY };
  if (schema['x-secret'] || !(properties ?? oneOf)) return schema;
  const ids = required.filter((key) => ID_KEYS.includes(key));
  return {
    ...schema,
    required: ids.length > 0 ? ids : undefined,
    // Without the key that names the variant, several may fit.
    ...(oneOf && { oneOf: undefined, anyOf: oneOf.map(partial) }),
    ...(properties && { properties: { ...mapValues(properties, partial), ...UNSET_PROPERTY } }),
  };
}

/**
 * A file's schema as an editor needs it. It sees one layer alone, and the rest of any object may be inherited, so only
 * `marquee check` can tell that a key is missing.
 */
export function partialSchema({ definitions, ...schema }: SchemaNode): SchemaNode {
  const node = definitions?.node && { node: partial(definitions.node) };
  // No file is found by an id of its own, though jurisdiction.json has one.
  return { ...partial(schema), required: undefined, definitions: { ...definitions, ...node, unset: UNSET } };
}
