import { valueIn } from '@/client/features/studio/office/state/site-values';
import { blockLabel, itemLabel, labelOf, optionLabel } from '@/shared/site/labels';
import type { JsonPath } from '@/shared/tenant/findings';
import { type SchemaNode, shapeOf } from '@/shared/tenant/schemas/schema-node';
import {
  type BlockNode,
  type DraftBlock,
  keyOfPath,
  type ListNode,
  nodesIn,
  splitPlace,
} from './block-lists';

export function shapeOfBlock(type: string, root: SchemaNode): SchemaNode {
  return shapeOf(root.definitions?.block ?? {}, type);
}

/** What tells a block from others of its type: its heading, or else a choice that it must have, such as its category. */
export function blockDetail(block: DraftBlock, root: SchemaNode, language: string): string | undefined {
  const { required = [], properties = {} } = shapeOfBlock(block.type, root);
  const choice = required.find((key) => properties[key]?.enum && key in block);
  return itemLabel(block, language) ?? (choice && optionLabel(valueIn(block, [choice]), properties[choice]));
}

/** Such as "Column 2". */
export function listName(holder: BlockNode, list: ListNode, root: SchemaNode): string {
  const [key = '', index] = list.path.slice(holder.path.length);
  const schema = shapeOfBlock(holder.block.type, root).properties?.[key];
  if (typeof index !== 'number') return labelOf(String(key), schema);
  return `${labelOf(schema?.['x-form']?.item ?? 'part')} ${index + 1}`;
}

/** Such as "position 2 of 3 in Column 1 of Columns". */
export function describePosition(tree: ListNode, place: JsonPath, root: SchemaNode): string {
  const [listPath, index] = splitPlace(place);
  const position = ({ nodes }: ListNode): string =>
    `position ${index + 1} of ${Math.max(nodes.length, index + 1)}`;
  for (const holder of nodesIn(tree)) {
    const list = holder.lists.find(({ path }) => keyOfPath(path) === keyOfPath(listPath));
    if (list)
      return `${position(list)} in ${listName(holder, list, root)} of ${blockLabel(holder.block.type, root)}`;
  }
  return position(tree);
}
