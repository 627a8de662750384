import { type ComponentProps, type ReactNode, useId } from 'react';
import { styled } from 'styled-components';
import { FieldNote, requiredMark } from './text-field';
import { color, text, TOUCH_TARGET } from './tokens';

const Label = styled.label`
  display: flex;
  align-items: center;
  gap: 10px;
  min-block-size: ${TOUCH_TARGET};
  font-size: ${text.small};
  cursor: pointer;
  span {
    min-inline-size: 0;
    ${requiredMark}
  }
  input {
    flex: none;
    inline-size: 20px;
    block-size: 20px;
    margin: 0;
    accent-color: ${color.brandText};
  }
`;

/** Starts where the label's words do. */
const Note = styled(FieldNote)`
  padding-inline-start: 30px;
`;

interface Props extends ComponentProps<'input'> {
  label: string;
  hint?: ReactNode;
  error?: string;
}

export function Checkbox({ label, hint, error, ...input }: Props): ReactNode {
  const id = useId();
  return (
    <div>
      <Label>
        <input
          type="checkbox"
          aria-invalid={error ? true : undefined}
          aria-describedby={(error ?? hint) ? id + (error ? 'error' : 'hint') : undefined}
          {...input}
        />
        <span data-required={input.required}>{label}</span>
      </Label>
      {hint && <Note id={`${id}hint`}>{hint}</Note>}
      {error && (
        <Note id={`${id}error`} role="alert" $isError>
          {error}
        </Note>
      )}
    </div>
  );
}
