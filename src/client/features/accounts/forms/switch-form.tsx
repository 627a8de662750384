import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Target } from '@/client/runtime/manifest';
import { TargetLink } from '@/client/runtime/target-link';
import { TextButton } from '@/client/ui/button';
import { Row } from '@/client/ui/layout';
import { color, text, TOUCH_TARGET } from '@/client/ui/tokens';

const Line = styled(Row)`
  min-block-size: ${TOUCH_TARGET};
  margin-block: 8px -10px;
  color: ${color.muted};
  font-size: ${text.small};
  text-align: center;
`;

/** The last line of a dialog, for the visitor who came to the wrong one. */
export function SwitchForm({
  question,
  to,
  label,
}: {
  question?: string;
  to?: Target;
  label?: string;
}): ReactNode {
  return (
    <Line $justify="center">
      {question}
      {to && (
        <TextButton as={TargetLink} to={to}>
          {label}
        </TextButton>
      )}
    </Line>
  );
}
