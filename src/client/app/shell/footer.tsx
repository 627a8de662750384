import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { useSite } from '@/client/runtime/use-api';
import { laidOutLast, Container } from '@/client/ui/layout';
import { color, from, space, text } from '@/client/ui/tokens';
import { FOOTER_BLOCKS } from './footer-blocks';
import { LegalLinks, SmallPrint } from './small-print';

const Foot = styled(Container)`
  ${laidOutLast}
  margin-block-start: calc(${space.section} * 1.4);
  padding-block: ${space.section} 28px;
  border-block-start: 1px solid ${color.line};
  background: ${color.surface};
  color: ${color.muted};
  font-size: ${text.small};
  h2 {
    margin-block-end: 8px;
    color: ${color.text};
    font-size: ${text.body};
  }
`;

const Blocks = styled.div`
  display: flex;
  flex-wrap: wrap;
  gap: 28px 20px;
  ${from.desktop} {
    gap: 36px 32px;
  }
`;

export function Footer(): ReactNode {
  return (
    <Foot as="footer">
      <Blocks>
        {useSite().layout.footer.map((name, index) => {
          const Block = FOOTER_BLOCKS[name];
          return <Block key={index} />;
        })}
      </Blocks>
      <SmallPrint>
        <LegalLinks />
      </SmallPrint>
    </Foot>
  );
}
