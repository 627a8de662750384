import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { space } from '@/client/ui/tokens';
import { type BlockButton, Buttons } from './buttons';
import type { HeadingKeys } from './heading';
import { SectionHeading } from './section-heading';
import { SmallPrint } from './small-print';
import { blockBox, stack } from './styles';

const Box = styled.section`
  ${blockBox}
  ${stack}
  gap: calc(${space.gap} + 6px);
  &[data-align='center'] {
    gap: clamp(20px, 2.4vw, 32px);
  }
`;

interface Props {
  block: HeadingKeys & { align?: string; buttons?: readonly BlockButton[]; smallPrint?: string };
  children: ReactNode;
}

/** A block's items, between its heading and its buttons. */
export function BlockSection({ block, children }: Props): ReactNode {
  return (
    <Box data-align={block.align}>
      <SectionHeading of={block} />
      {children}
      <Buttons buttons={block.buttons} />
      <SmallPrint>{block.smallPrint}</SmallPrint>
    </Box>
  );
}
