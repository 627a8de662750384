import { type ComponentProps, type ReactNode, type Ref, useState } from 'react';
import { styled } from 'styled-components';
import { Stack } from '@/client/ui/layout';
import { color, faded, radius } from '@/client/ui/tokens';
import { parseColour } from '@/shared/theme/colour';
import { Field, Input } from '../kit/field';
import { CONTROL } from '../kit/look';
import { ColourPicker } from './colour-picker';

const Line = styled.div`
  display: flex;
  gap: 6px;
  input {
    font-variant-numeric: tabular-nums;
  }
`;

const Swatch = styled.button`
  flex: none;
  inline-size: calc(${CONTROL} * 1.5);
  border-radius: ${radius.control};
  box-shadow: inset 0 0 0 1px ${faded(color.muted, 45)};
`;

interface Props extends Omit<ComponentProps<typeof Field>, 'children'> {
  value: string | undefined;
  /** The colour that shows while it has no value. */
  fallback?: string;
  onChange: (colour: string | undefined) => void;
  ref?: Ref<HTMLInputElement>;
}

const NOT_A_COLOUR = 'That is not a solid colour. Type one like #0a64d8 or teal, or use the picker.';
const GREY = '#808080';

/** The picker opens in place, so that it covers neither the site nor what follows from the colour. */
export function ColourField({ value, fallback, onChange, ref, error, ...field }: Props): ReactNode {
  const [isOpen, setOpen] = useState(false);
  // Only a whole colour goes into the draft. What was typed stays for as long as the value is the one that it left.
  const [typing, setTyping] = useState<{ text: string; value?: string; isLeft?: boolean }>();
  const typed = typing?.value === value ? typing : undefined;
  const colour = parseColour(value ?? '') ?? fallback ?? GREY;
  const type = (text: string): void => {
    const next = text.trim() ? (parseColour(text) ?? value) : undefined;
    setTyping({ text, value: next });
    if (next !== value) onChange(next);
  };
  return (
    <Field {...field} error={typed?.isLeft ? NOT_A_COLOUR : error}>
      {(control) => (
        <Stack $gap={10}>
          <Line>
            <Swatch
              type="button"
              aria-label={`Pick ${field.label.toLowerCase()}`}
              aria-expanded={isOpen}
              style={{ background: colour }}
              onClick={() => setOpen(!isOpen)}
            />
            <Input
              {...control}
              ref={ref}
              spellCheck={false}
              autoComplete="off"
              placeholder={fallback ? `Automatic (${fallback})` : 'Automatic'}
              value={typed?.text ?? value ?? ''}
              onChange={({ target }) => type(target.value)}
              onBlur={() =>
                setTyping(
                  typed?.text.trim() && !parseColour(typed.text) ? { ...typed, isLeft: true } : undefined,
                )
              }
            />
          </Line>
          {isOpen && <ColourPicker value={colour} onChange={onChange} />}
        </Stack>
      )}
    </Field>
  );
}
