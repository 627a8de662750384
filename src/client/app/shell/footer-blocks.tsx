import { BadgeCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { useMenu } from '@/client/runtime/menus';
import { TargetLink } from '@/client/runtime/target-link';
import { useSite } from '@/client/runtime/use-api';
import { sidewaysScroll } from '@/client/ui/layout';
import { Picture } from '@/client/ui/picture';
import { color, from, text, TOUCH_TARGET } from '@/client/ui/tokens';
import { useWording } from '@/client/ui/use-wording';
import { Logo } from './logo';

export const Column = styled.div`
  flex: 1 1 140px;
  min-inline-size: 0;
`;

export const Wide = styled(Column)`
  flex-basis: 100%;
  ${from.desktop} {
    flex: 1.4 1 230px;
  }
`;

const FullRow = styled(Column)`
  flex-basis: 100%;
`;

export const Links = styled.ul<{ $columns?: number }>`
  columns: ${({ $columns = 1 }) => $columns};
  li {
    break-inside: avoid;
  }
  li > * {
    display: flex;
    align-items: center;
    gap: 8px;
    min-block-size: ${TOUCH_TARGET};
    line-height: 1.3;
    ${from.desktop} {
      min-block-size: 32px;
    }
  }
  li > [aria-current] {
    color: ${color.text};
    font-weight: 600;
  }
  li > :is(a, button):hover {
    color: ${color.brandText};
  }
`;

export const UnderlinedLink = styled(TargetLink)`
  padding-block: 12px;
  color: ${color.brandText};
  font-weight: 600;
  text-decoration: underline;
  text-underline-offset: 3px;
`;

const Name = styled.div`
  margin-block: -4px 10px;
  color: ${color.text};
`;

const Marks = styled.ul`
  ${sidewaysScroll}
  display: grid;
  grid-auto-flow: column;
  grid-template-rows: repeat(3, auto);
  justify-content: flex-start;
  column-gap: 22px;
  a {
    display: flex;
    align-items: center;
    gap: 7px;
    min-block-size: ${TOUCH_TARGET};
    font-size: ${text.tiny};
    font-weight: 600;
    white-space: nowrap;
    outline-offset: -2px;
  }
  a:not(:hover) img {
    filter: grayscale(1);
  }
  ${from.desktop} {
    grid-auto-flow: row;
    grid-template: none / repeat(auto-fill, minmax(132px, 1fr));
    column-gap: 8px;
    a {
      min-block-size: 34px;
    }
  }
`;

function About(): ReactNode {
  return (
    <Wide>
      <Name>
        <Logo />
      </Name>
      <p>{useSite().description}</p>
    </Wide>
  );
}

function OfficialDomains(): ReactNode {
  const t = useWording();
  return (
    <Column>
      <h2>{t('footer.officialDomains')}</h2>
      <Links>
        {useSite().domains.map((domain) => (
          <li key={domain}>
            <span>
              <BadgeCheck size={16} />
              <bdi style={{ overflowWrap: 'anywhere' }}>{domain}</bdi>
            </span>
          </li>
        ))}
      </Links>
      {useMenu('official').map((item) => (
        <UnderlinedLink key={item.text} to={item.target}>
          {item.text}
        </UnderlinedLink>
      ))}
    </Column>
  );
}

function Vendors(): ReactNode {
  const t = useWording();
  const items = useMenu('vendors');
  if (items.length === 0) return null;
  return (
    <FullRow>
      <h2>{t('games.vendors')}</h2>
      <Marks>
        {items.map(({ text: name, image, target }) => (
          <li key={name}>
            <TargetLink to={target}>
              {image && <Picture src={image} width={22} height={22} />}
              {name}
            </TargetLink>
          </li>
        ))}
      </Marks>
    </FullRow>
  );
}

/** The blocks that are no list of links. */
export const FOOTER_BLOCKS = { about: About, officialDomains: OfficialDomains, vendors: Vendors };
