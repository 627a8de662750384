import { ChevronDown } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { styled } from 'styled-components';
import { inputBox } from '@/client/features/studio/office/kit/field';
import { oneLine } from '@/client/ui/layout';
import { color } from '@/client/ui/tokens';

const Box = styled.button`
  ${inputBox}
  display: flex;
  align-items: center;
  gap: 8px;
  text-align: start;

  > span {
    ${oneLine}
    flex: 1;
  }

  > svg:last-child {
    color: ${color.muted};
  }
`;

interface Props extends ComponentProps<'button'> {
  picture?: ReactNode;
}

/** Looks like a select, and opens a picker. Its label names it, so what it shows describes it. */
export function PickerButton({ picture, children, ...button }: Props): ReactNode {
  const shownId = `${button.id}shown`;
  return (
    <Box
      type="button"
      {...button}
      aria-invalid={undefined}
      aria-describedby={`${shownId} ${button['aria-describedby'] ?? ''}`.trim()}
    >
      {picture}
      <span id={shownId}>{children}</span>
      <ChevronDown size={16} />
    </Box>
  );
}
