import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Field } from '@/client/features/studio/office/kit/field';
import { type } from '@/client/features/studio/office/kit/look';
import { Switch } from '@/client/features/studio/office/kit/switch';
import { useSite } from '@/client/runtime/use-api';
import { color } from '@/client/ui/tokens';
import { directionOf } from '@/shared/wording/languages';
import { asText, type ControlProps } from '../field-props';
import { TypedText } from './typed-text';

export function TextControl({
  frame,
  slot,
  value,
  onChange,
  placeholder = asText(slot.schema.default),
  language,
}: ControlProps): ReactNode {
  const { 'x-form': hints, 'x-keeps-blank': canBeBlank } = slot.schema;
  const isDecoration = canBeBlank === true && value === '';
  return (
    <>
      <Field {...frame}>
        {(control) => (
          <TypedText
            {...control}
            {...{ onChange, placeholder }}
            value={asText(value)}
            disabled={isDecoration}
            lang={language}
            dir={language && !value && !placeholder ? directionOf(language) : 'auto'}
            isParagraph={hints?.paragraph}
          />
        )}
      </Field>
      {canBeBlank && !value && (
        <Switch
          label="It is only decoration"
          checked={isDecoration}
          onChange={(isOn) => onChange(isOn ? '' : undefined)}
        />
      )}
    </>
  );
}

/** A text that is not in a language: a name, a path, a pattern. */
export function CodeControl({ frame, slot, value, onChange }: ControlProps): ReactNode {
  const isUpperCase = slot.schema['x-kind'] === 'upperCase';
  return (
    <Field {...frame}>
      {(control) => (
        <TypedText
          {...control}
          dir="ltr"
          spellCheck={false}
          autoCapitalize="none"
          value={asText(value)}
          onChange={onChange}
          normalise={isUpperCase ? (text) => text.trim().toUpperCase() : undefined}
        />
      )}
    </Field>
  );
}

const WithUnit = styled.div`
  display: flex;
  align-items: center;
  gap: 8px;
  color: ${color.muted};
  font-size: ${type.label};

  input {
    inline-size: 120px;
    color: ${color.text};
    font-variant-numeric: tabular-nums;
  }
`;

const SHOWN_RANGE = 1000;

/** What is not a number is kept as it was typed, and the draft's check says what is wrong with it. */
export function NumberControl({ frame, slot, value, onChange }: ControlProps): ReactNode {
  const { minimum = 0, maximum = Infinity, default: usual, 'x-form': hints } = slot.schema;
  const read = (text: string): number | string =>
    /^\s*-?\d{1,15}(\.\d+)?\s*$/.test(text) ? Number(text) : text;
  return (
    <Field {...frame}>
      {(control) => (
        <WithUnit>
          <TypedText
            {...control}
            inputMode="numeric"
            placeholder={typeof usual === 'number' ? String(usual) : undefined}
            value={typeof value === 'number' ? String(value) : asText(value)}
            normalise={(text) => String(read(text)).trim()}
            onChange={(text) => onChange(text && read(text))}
          />
          {hints?.unit ?? (maximum <= SHOWN_RANGE && `${minimum} to ${maximum}`)}
        </WithUnit>
      )}
    </Field>
  );
}

/** Money stays a text, so that no digit is lost. */
export function AmountControl({ frame, slot, value, onChange }: ControlProps): ReactNode {
  const { currency } = useSite();
  return (
    <Field {...frame}>
      {(control) => (
        <WithUnit>
          <TypedText {...control} inputMode="decimal" value={asText(value)} onChange={onChange} />
          {slot.schema['x-form']?.unit ?? currency}
        </WithUnit>
      )}
    </Field>
  );
}
