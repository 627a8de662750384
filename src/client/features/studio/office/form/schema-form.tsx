import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Stack } from '@/client/ui/layout';
import { helpOf } from '@/shared/site/help-text';
import { fileLabel, labelOf } from '@/shared/site/labels';
import { schemaOf } from '@/shared/site/site-files';
import { childSlot, slotOf } from '@/shared/site/slot';
import type { JsonPath } from '@/shared/tenant/findings';
import type { SchemaNode } from '@/shared/tenant/schemas/schema-node';
import { shownValue } from '../state/site-values';
import { useDraft } from '../state/use-draft';
import { useStudio } from '../state/use-studio';
import { useFieldFocus } from './field-focus';
import { fieldTypeOf } from './field-types';
import { ObjectFields } from './object-fields';
import { ValueField } from './value-field';

const Fields = styled(Stack)`
  align-content: start;

  &:empty {
    display: none;
  }
`;

interface Props {
  file: string;
  path?: JsonPath;
  /** In place of the one that the file has at `path`. */
  schema?: SchemaNode;
  /** The keys to show, in this order. */
  only?: readonly string[];
  omit?: readonly string[];
}

/** The form for a value of the draft, made from its schema. */
export function SchemaForm({ file, path = [], schema, only, omit }: Props): ReactNode {
  const { schemas, defaults } = useStudio();
  const slot = useDraft(({ files }) => {
    const root = schemaOf(schemas, file);
    if (schema) return slotOf(root, schema);
    return path.reduce(
      (outer, step, depth) => childSlot(outer, shownValue(files, defaults, file, path.slice(0, depth)), step),
      slotOf(root),
    );
  });
  const form = useFieldFocus(file, path);
  const label = path.length > 0 ? labelOf(String(path.at(-1)), slot.schema) : fileLabel(file, slot.schema);
  return (
    <Fields ref={form} key={JSON.stringify([file, ...path])}>
      {fieldTypeOf(slot) === 'group' ? (
        <ObjectFields {...{ file, path, slot, only, omit }} Inner={ValueField} />
      ) : (
        <ValueField {...{ file, path, slot, label }} hint={helpOf(slot.schema, label)} />
      )}
    </Fields>
  );
}
