import { type AriaAttributes, type ReactNode, useId } from 'react';
import { css, styled } from 'styled-components';
import { Stack } from '@/client/ui/layout';
import { requiredMark } from '@/client/ui/text-field';
import { color, faded, radius } from '@/client/ui/tokens';
import { CONTROL, type } from './look';
import { Hint } from './panel';

/** The box of anything that is typed in or chosen from. */
export const inputBox = css`
  inline-size: 100%;
  min-inline-size: 0;
  min-block-size: ${CONTROL};
  padding: 5px 10px;
  border: 1px solid ${faded(color.muted, 60)};
  border-radius: ${radius.control};
  outline-offset: -1px;
  background: ${color.surface};
  /* A phone zooms in on anything smaller than 16 pixels. */
  font-size: var(--studio-input-text, 1rem);
  line-height: 1.4;
  &::placeholder {
    color: ${color.muted};
  }
  &[aria-invalid='true'] {
    --focus: ${color.danger};
    border-color: ${color.danger};
  }
  &:disabled {
    background: ${color.raised};
    color: ${color.muted};
  }
`;

const stroke = `transparent calc(50% - 1.2px), ${color.muted} calc(50% - 0.4px) calc(50% + 0.4px), transparent calc(50% + 1.2px)`;

/** Also `as="textarea"` and `as="select"`. */
export const Input = styled.input`
  ${inputBox}
  resize: vertical;
  /* Two strokes make the same arrow as the other pickers have. */
  &:is(select) {
    padding-inline-end: 30px;
    background:
      linear-gradient(45deg, ${stroke}) calc(100% - 16px) 50% / 5px 5px no-repeat,
      linear-gradient(-45deg, ${stroke}) calc(100% - 11px) 50% / 5px 5px no-repeat,
      ${color.surface};
    text-overflow: ellipsis;
    appearance: none;
    cursor: pointer;
  }
`;

const Head = styled.div`
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 8px;
  label {
    font-size: ${type.label};
    font-weight: 500;
    ${requiredMark}
  }
`;

const Note = styled(Hint)`
  &[data-tone='error'] {
    color: ${color.danger};
  }
  &[data-tone='warning'] {
    color: ${color.warning};
  }
`;

interface Props {
  label: string;
  hint?: ReactNode;
  /** An error, or else a warning, takes the hint's place. */
  error?: string;
  warning?: string;
  required?: boolean;
  /** At the far end of the label's line. */
  aside?: ReactNode;
  /** Draws the control, given the attributes that tie it to the label and the note. */
  children: (control: AriaAttributes & { id: string }) => ReactNode;
}

/** A compact label, control and note. */
export function Field({ label, hint, error, warning, required, aside, children }: Props): ReactNode {
  const id = useId();
  const note = error ?? warning ?? hint;
  return (
    <Stack $gap={5} style={{ alignContent: 'start' }}>
      <Head>
        <label htmlFor={id} data-required={required}>
          {label}
        </label>
        {aside}
      </Head>
      {children({
        id,
        'aria-invalid': error ? true : undefined,
        'aria-describedby': note ? `${id}note` : undefined,
      })}
      {note && (
        <Note id={`${id}note`} data-tone={(error && 'error') ?? (warning && 'warning')}>
          {note}
        </Note>
      )}
    </Stack>
  );
}
