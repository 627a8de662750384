import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { type BlockButton, Buttons } from './buttons';
import { Heading, type HeadingKeys } from './heading';
import { SmallPrint } from './small-print';
import { blockBox, stack } from './styles';

const Box = styled.section`
  ${blockBox}
  ${stack}
  gap: clamp(18px, 2vw, 28px);
  > [data-part='small-print'] {
    margin-block-start: -8px;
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
      <Heading of={block} />
      {children}
      <Buttons buttons={block.buttons} />
      <SmallPrint>{block.smallPrint}</SmallPrint>
    </Box>
  );
}
