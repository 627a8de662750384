import { holds } from '@/shared/pages/holds';
import type { Block } from '@/shared/pages/shown-block';
import { gateOf } from '@/shared/pages/when';
import type { Viewer } from '@/shared/tenant/gate';
import type { LocalisedText } from '@/shared/tenant/localised-text';
import type { CommonKeys } from '@/shared/tenant/schemas/blocks';
import { ARTWORK } from '@/shared/tenant/schemas/content-parts';
import {
  hasArtwork,
  BLOCK_REF,
  isPlainObject,
  propertiesOf,
  type SchemaNode,
} from '@/shared/tenant/schemas/schema-node';
import { bandColours } from './band-colours';
import { artworkOf } from './pictures';
import { type Reader, textOf } from './reader';
import { momentOf } from './schedule';

/** The blocks that this viewer may see, in the reader's language. The others never leave the server. */
export function showBlocks(blocks: readonly CommonKeys[], reader: Reader, viewer: Viewer): Block[] {
  const { tenant } = reader;
  const blockSchema = (tenant.definitions.page as SchemaNode).definitions?.block ?? {};

  function showObject(schema: SchemaNode, object: Record<string, unknown>): object {
    const properties = propertiesOf(schema, object);
    const isPictured = hasArtwork({ properties: Object.fromEntries(properties) });
    const entries = properties
      .filter(([key]) => key in object && !(isPictured && key in ARTWORK))
      .map(([key, property]) => [key, show(property, object[key])] as const);
    return { ...Object.fromEntries(entries), ...(isPictured && { picture: artworkOf(object, reader) }) };
  }

  function show(schema: SchemaNode, value: unknown): unknown {
    const { items = {} } = schema;
    if (schema['x-localised']) return textOf(value as LocalisedText, reader);
    if (schema['x-kind'] === 'dateTime') return momentOf(value as string, reader);
    if (items.$ref === BLOCK_REF) return showBlocks(value as CommonKeys[], reader, viewer);
    if (Array.isArray(value)) return value.map((item) => show(items, item));
    return isPlainObject(value) ? showObject(schema, value) : value;
  }

  return blocks.flatMap(({ when, style, ...own }, position) => {
    if (!holds(when, reader, viewer)) return [];
    const colours = style?.background ? bandColours(style.background, tenant) : undefined;
    return {
      ...showObject(blockSchema, own),
      position,
      gate: gateOf(when),
      style: style && { ...style, colours },
    } as Block;
  });
}
