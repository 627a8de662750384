import type { LucideIcon } from 'lucide-react';
import { type AriaAttributes, type InputHTMLAttributes, type ReactNode, type Ref, useId } from 'react';
import { css, styled } from 'styled-components';
import { Stack, VisuallyHidden } from './layout';
import { part } from './part';
import { color, faded, radius, text } from './tokens';

export const requiredMark = css`
  &[data-required='true']::after {
    content: '\\a0*';
    content: '\\a0*' / '';
    color: ${color.danger};
  }
`;

const Label = styled.label`
  font-size: ${text.small};
  font-weight: 600;
  ${requiredMark}
`;

const Box = styled.div`
  display: flex;
  align-items: center;
  gap: 10px;
  padding-inline: 14px;
  border: 1px solid ${faded(color.muted, 75)};
  border-radius: ${radius.control};
  background: ${color.surface};
  color: ${color.muted};
  &:focus-within {
    outline: 2px solid ${color.brandText};
    outline-offset: -1px;
  }
  /* A button or a picker in the box has a ring of its own. */
  @supports selector(:has(a)) {
    &:has(:is(a, button, select):focus) {
      outline: none;
    }
  }
  &[data-invalid='true'] {
    border-color: ${color.danger};
    outline-color: ${color.danger};
  }
  &[data-readonly='true'] {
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
  &[data-rows] {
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

interface FrameProps extends Pick<
  TextFieldProps,
  'label' | 'icon' | 'hint' | 'error' | 'required' | 'readOnly' | 'rows'
> {
  /** Draws what is in the box, given the attributes that tie its control to the label and the note. */
  children: (control: AriaAttributes & { id: string }) => ReactNode;
}

/** A field's label, its box and the note under it. */
export function FieldFrame({ label, icon, hint, error, children, ...state }: FrameProps): ReactNode {
  const id = useId();
  const note = error ?? hint;
  const isInvalid = error ? true : undefined;
  return (
    <Stack {...part('field')} $gap={6} style={{ alignContent: 'start' }}>
      {icon ? (
        <VisuallyHidden as="label" htmlFor={id}>
          {label}
        </VisuallyHidden>
      ) : (
        <Label htmlFor={id} data-required={state.required}>
          {label}
        </Label>
      )}
      <Box data-invalid={isInvalid} data-readonly={state.readOnly} data-rows={state.rows}>
        {children({ id, 'aria-invalid': isInvalid, 'aria-describedby': note ? `${id}note` : undefined })}
      </Box>
      {note && (
        <FieldNote key={error} id={`${id}note`} role={error && 'alert'} $isError={Boolean(error)}>
          {note}
        </FieldNote>
      )}
    </Stack>
  );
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
  const { required, readOnly } = input;
  return (
    <FieldFrame {...{ label, icon: Icon, hint, error, rows, required, readOnly }}>
      {(tied) => {
        const control = { ...tied, placeholder: Icon && label, ...input };
        return (
          <>
            {Icon ? <Icon size={18} /> : before}
            {rows ? <textarea rows={rows} {...control} /> : <input ref={ref} {...control} />}
            {after}
          </>
        );
      }}
    </FieldFrame>
  );
}
