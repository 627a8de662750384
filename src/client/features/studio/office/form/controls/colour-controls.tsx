import type { ReactNode } from 'react';
import { Field } from '@/client/features/studio/office/kit/field';
import { ColourField } from '@/client/features/studio/office/theme/colour-field';
import { NAMED_BACKGROUNDS } from '@/shared/theme/theme-choices';
import { asText, type ControlProps } from '../field-props';
import { OptionSelect } from './option-select';

export function ColourControl({ frame, value, onChange }: ControlProps): ReactNode {
  return <ColourField {...frame} value={asText(value)} onChange={onChange} />;
}

const NAMES: Record<(typeof NAMED_BACKGROUNDS)[number], string> = {
  surface: 'Like a card',
  raised: 'Slightly shaded',
  soft: 'Tint of the brand colour',
  brand: 'Brand colour',
  accent: 'Accent colour',
  dark: 'Dark',
};

const OWN = { value: '#334155', label: 'Another colour…' };
const OPTIONS = [...NAMED_BACKGROUNDS.map((value) => ({ value, label: NAMES[value] })), OWN];

/** One of the theme's backgrounds, which follow it when it changes, or a colour. */
export function BackgroundControl({ frame, value, onChange }: ControlProps): ReactNode {
  const text = asText(value);
  const named = NAMED_BACKGROUNDS.find((name) => name === text);
  const isOwn = text !== undefined && !named;
  return (
    <Field {...frame}>
      {(control) => (
        <>
          <OptionSelect
            {...control}
            value={isOwn ? OWN.value : named}
            options={OPTIONS}
            none="None"
            onChange={onChange}
          />
          {/* Emptying the box to type another colour must not take the box away. */}
          {isOwn && (
            <ColourField label="Colour" value={text} onChange={(colour) => colour && onChange(colour)} />
          )}
        </>
      )}
    </Field>
  );
}
