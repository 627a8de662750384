import { createElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { useSite } from '@/client/runtime/use-api';
import { isLinkBlock } from '@/client/runtime/usual-menus';
import { laidOutLast, Container } from '@/client/ui/layout';
import { part } from '@/client/ui/part';
import { color, from, scheme, space, text } from '@/client/ui/tokens';
import { FOOTER_BLOCKS } from './footer-blocks';
import { FooterLinks } from './footer-links';
import { LegalLinks, SmallPrint } from './small-print';

const Foot = styled(Container)`
  ${laidOutLast}
  margin-block-start: ${space.aboveFooter};
  padding-block: max(${space.section}, 32px) 28px;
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

function FooterBlocks(): ReactNode {
  const { footer, menus } = useSite().layout;
  const firstLinks = footer.findIndex(isLinkBlock);
  return (
    <Blocks>
      {footer.map((name, index) => {
        if (!isLinkBlock(name)) return createElement(FOOTER_BLOCKS[name], { key: index });
        // An arranged menu stands whole where the first list of links would.
        if (menus?.footer) return index === firstLinks && <FooterLinks key={index} />;
        return <FooterLinks key={index} only={name} />;
      })}
      {firstLinks < 0 && <FooterLinks />}
    </Blocks>
  );
}

export function Footer({ minimal = false }: { minimal?: boolean }): ReactNode {
  return (
    <Foot as="footer" {...part('footer')} {...scheme('footer')}>
      {!minimal && <FooterBlocks />}
      <SmallPrint>
        <LegalLinks />
      </SmallPrint>
    </Foot>
  );
}
