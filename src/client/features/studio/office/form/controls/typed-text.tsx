import { type InputHTMLAttributes, type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { inputBox, Input } from '@/client/features/studio/office/kit/field';

const Paragraph = styled.textarea`
  ${inputBox}
  max-block-size: 22em;
  resize: vertical;

  @supports (field-sizing: content) {
    min-block-size: calc(2.8em + 12px);
    field-sizing: content;
  }
`;

interface Props extends Omit<InputHTMLAttributes<HTMLElement>, 'value' | 'onChange'> {
  value: string | undefined;
  /** Gets `undefined` for an empty box. */
  onChange: (text: string | undefined) => void;
  isParagraph?: boolean;
  /** What the draft makes of a text, which is not a reason to change it under the cursor. */
  normalise?: (text: string) => string;
}

export function TypedText({
  value = '',
  onChange,
  isParagraph,
  normalise = (text) => text.trim(),
  ...rest
}: Props): ReactNode {
  const [typed, setTyped] = useState<string>();
  const isTyped = typed !== undefined && (typed === value || normalise(typed) === value);
  const box = {
    dir: 'auto',
    autoComplete: 'off',
    ...rest,
    value: isTyped ? typed : value,
    onChange({ target }: { target: { value: string } }): void {
      setTyped(target.value);
      onChange(target.value.trim() ? target.value : undefined);
    },
    onBlur: () => setTyped(undefined),
  };
  // A one-line box would drop the line breaks of a text that has some.
  const [hadBreaks] = useState(value.includes('\n'));
  return isParagraph || hadBreaks || value.includes('\n') ? (
    <Paragraph rows={3} {...box} />
  ) : (
    <Input {...box} />
  );
}
