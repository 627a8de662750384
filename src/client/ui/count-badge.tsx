import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { VisuallyHidden } from './layout';
import { color, radius, text } from './tokens';
import { useWording } from './use-wording';

const Pill = styled.span`
  position: relative;
  min-inline-size: 20px;
  margin-inline-start: auto;
  padding-inline: 6px;
  border-radius: ${radius.pill};
  background: ${color.danger};
  box-shadow: 0 0 0 1px ${color.surface};
  color: ${color.surface};
  font-size: ${text.tiny};
  font-weight: 700;
  line-height: 20px;
  text-align: center;
`;

/** For the corner of an avatar. */
export const CountDot = styled.span`
  position: absolute;
  inset-block-start: 4px;
  inset-inline-start: 29px;
  padding: 5px;
  border-radius: 50%;
  background: ${color.danger};
  box-shadow: 0 0 0 2px ${color.surface};
`;

export function CountBadge({ count }: { count: number }): ReactNode {
  return (
    <Pill>
      <span aria-hidden>{count > 99 ? '99+' : count}</span>
      <VisuallyHidden>{useWording()('common.waiting', { 0: count })}</VisuallyHidden>
    </Pill>
  );
}
