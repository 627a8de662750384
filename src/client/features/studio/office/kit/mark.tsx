import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { color } from '@/client/ui/tokens';

const MARKS = {
  changed: { label: 'Changed in this draft', ink: color.brandText },
  warning: { label: 'Has a warning', ink: color.warning },
  error: { label: 'Has a problem', ink: color.danger },
};

export type MarkKind = keyof typeof MARKS;

/** A problem's mark differs in shape too, for those who cannot tell the colours apart. */
const Dot = styled.span<{ $kind: MarkKind }>`
  flex: none;
  inline-size: ${({ $kind }) => ($kind === 'changed' ? 7 : 10)}px;
  block-size: ${({ $kind }) => ($kind === 'changed' ? 7 : 9)}px;
  background: ${({ $kind }) => MARKS[$kind].ink};
  clip-path: ${({ $kind }) => ($kind === 'changed' ? 'circle(50%)' : 'polygon(50% 0, 100% 100%, 0 100%)')};
`;

export function Mark({ kind, id }: { kind: MarkKind; id?: string }): ReactNode {
  const { label } = MARKS[kind];
  return <Dot id={id} role="img" aria-label={label} title={label} $kind={kind} />;
}
