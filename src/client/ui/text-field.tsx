import type { LucideIcon } from 'lucide-react';
import { type InputHTMLAttributes, type ReactNode, type Ref, useId } from 'react';
import { styled } from 'styled-components';
import { Stack, VisuallyHidden } from './layout';
import { color, radius, text } from './tokens';

const Label = styled.label<{ $marked?: boolean }>`
  font-size: ${text.small};
  font-weight: 600;
  &::after {
    content: ${({ $marked }) => ($marked ? "' *' / ''" : 'none')};
    color: ${color.danger};
  }
`;

const Box = styled.div`
  display: flex;
  align-items: center;
  gap: 10px;
  padding-inline: 14px;
  border: 1px solid color-mix(in srgb, ${color.muted} 75%, ${color.surface});
  border-radius: ${radius.control};
  background: ${color.surface};
  color: ${color.muted};
  &:has(:is(input, textarea):focus) {
    outline: 2px solid ${color.brandText};
    outline-offset: -1px;
  }
  &:has([aria-invalid='true']) {
    border-color: ${color.danger};
    outline-color: ${color.danger};
  }
  &:has(input[readonly]) {
    border-color: ${color.line};
    background: ${color.raised};
  }
  input,
  textarea {
    flex: 1;
    inline-size: 0;
    block-size: 46px;
    padding: 0;
    border: 0;
    outline: none;
    background: none;
    color: ${color.text};
    text-align: match-parent;
    &::placeholder {
      color: ${color.muted};
    }
  }
  textarea {
    block-size: auto;
    padding-block: 11px;
    font: inherit;
    resize: none;
  }
  &:has(textarea) {
    border-radius: min(${radius.control}, 16px);
  }
  /* Numbers and addresses keep their order, and still start where the form's other text does. */
  [dir='rtl'] & input[dir='ltr'] {
    text-align: end;
  }
  > button:last-child {
    margin-inline-end: -12px;
  }
`;

export const FieldNote = styled.p<{ $isError?: boolean }>`
  color: ${({ $isError }) => ($isError ? color.danger : color.muted)};
  font-size: ${text.small};
  line-height: 1.35;
`;

export interface TextFieldProps extends InputHTMLAttributes<HTMLInputElement | HTMLTextAreaElement> {
  ref?: Ref<HTMLInputElement>;
  /** Makes it a box of that many lines. */
  rows?: number;
  label: string;
  /** With an icon, the label becomes the placeholder, as in a search box. */
  icon?: LucideIcon;
  hint?: ReactNode;
  /** Takes the hint's place. */
  error?: string;
  /** Controls inside the box, on either side of the text. */
  before?: ReactNode;
  after?: ReactNode;
}

export function TextField({
  label,
  icon: Icon,
  hint,
  error,
  before,
  after,
  ref,
  rows,
  ...input
}: TextFieldProps): ReactNode {
  const id = useId();
  const note = error ?? hint;
  const control = {
    id,
    placeholder: Icon && label,
    'aria-invalid': error ? true : undefined,
    'aria-describedby': note ? `${id}note` : undefined,
    ...input,
  };
  return (
    <Stack $gap={6} style={{ alignContent: 'start' }}>
      {Icon ? (
        <VisuallyHidden as="label" htmlFor={id}>
          {label}
        </VisuallyHidden>
      ) : (
        <Label htmlFor={id} $marked={input.required}>
          {label}
        </Label>
      )}
      <Box>
        {Icon ? <Icon size={18} /> : before}
        {rows ? <textarea rows={rows} {...control} /> : <input ref={ref} {...control} />}
        {after}
      </Box>
      {note && (
        <FieldNote key={error} id={`${id}note`} role={error && 'alert'} $isError={Boolean(error)}>
          {note}
        </FieldNote>
      )}
    </Stack>
  );
}
