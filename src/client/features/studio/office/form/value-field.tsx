import type { ReactNode } from 'react';
import { useValue } from '../state/use-value';
import type { FieldProps } from './field-props';
import { fieldTypeOf } from './field-types';
import { GroupField } from './group-field';
import { LeafField } from './leaf-field';
import { ListField } from './list-field';
import { TableField } from './table-field';
import { VariantField } from './variant-field';

/** The field that a value's schema calls for. */
export function ValueField(props: FieldProps): ReactNode {
  const { file, path, slot } = props;
  const [value] = useValue(file, path);
  const type = fieldTypeOf(slot);
  if (type === 'table') return <TableField {...props} />;
  // A font is one name, or a list of files.
  if (type === 'list' || (type === 'font' && Array.isArray(value)))
    return <ListField {...props} Inner={ValueField} />;
  if (type !== 'group') return type && <LeafField {...props} type={type} />;
  const Nesting = slot.schema.discriminator ? VariantField : GroupField;
  return <Nesting {...props} Inner={ValueField} />;
}
