import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Stack } from '@/client/ui/layout';
import { color } from '@/client/ui/tokens';
import { optionLabel } from '@/shared/site/labels';
import { shapeOf, variantNames } from '@/shared/tenant/schemas/schema-node';
import { Field } from '../kit/field';
import { valueIn } from '../state/site-values';
import { useValue } from '../state/use-value';
import { OptionSelect } from './controls/option-select';
import { fieldMarker } from './field-focus';
import type { NestingProps } from './field-props';
import { asVariant } from './new-value';
import { ObjectFields } from './object-fields';

const Shape = styled(Stack)`
  padding-inline-start: 12px;
  border-inline-start: 2px solid ${color.line};

  &:empty {
    display: none;
  }
`;

/** A choice between the shapes of an object, such as a promotion's offer, and then the fields of the chosen one. */
export function VariantField(props: NestingProps): ReactNode {
  const { file, path, slot, label, hint, required } = props;
  const [value, setValue] = useValue(file, path);
  const names = variantNames(slot.schema).map(String);
  const chosen = names.find(
    (name) => name === valueIn(value, [slot.schema.discriminator?.propertyName ?? '']),
  );
  return (
    <Stack $gap={12} {...fieldMarker(file, path)}>
      <Field
        label={label}
        required={required}
        hint={chosen ? shapeOf(slot.schema, chosen).description : hint}
      >
        {(control) => (
          <OptionSelect
            {...control}
            value={chosen}
            none={required && chosen ? undefined : 'None'}
            options={names.map((name) => ({ value: name, label: optionLabel(name, slot.schema) }))}
            onChange={(name) => setValue(name && asVariant(slot, value, name))}
          />
        )}
      </Field>
      {chosen && (
        <Shape>
          <ObjectFields {...props} />
        </Shape>
      )}
    </Stack>
  );
}
