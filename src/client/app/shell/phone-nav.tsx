import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { fitPhoneBar } from '@/client/runtime/arrange-menu';
import { useSiteMenu } from '@/client/runtime/menus';
import { oneLine } from '@/client/ui/layout';
import { part } from '@/client/ui/part';
import { color, from, layer, radius, scheme, TOUCH_TARGET } from '@/client/ui/tokens';
import { useWording } from '@/client/ui/use-wording';
import { BarEntry } from './bar-entry';

const Bar = styled.nav`
  position: sticky;
  inset-block-end: 0;
  z-index: ${layer.bars};
  display: flex;
  padding-block-end: env(safe-area-inset-bottom);
  border-block-start: 1px solid ${color.line};
  background: ${color.surface};
  > * {
    flex: 1 1 auto;
    min-inline-size: ${TOUCH_TARGET};
  }
  /* A brand's long label is cut before it takes the others' room. */
  &[data-arranged='true'] > * {
    flex: 1 1 0;
  }
  ${from.desktop} {
    display: none;
  }
`;

const Tab = styled(BarEntry)`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  place-items: center;
  padding: 6px 2px 5px;
  color: ${color.muted};
  font-size: 0.6875rem;
  font-weight: 600;
  outline-offset: -3px;
  > :is(svg, img) {
    box-sizing: content-box;
    padding: 4px 14px;
    border-radius: ${radius.control};
  }
  span {
    ${oneLine}
    max-inline-size: 100%;
  }
  &[aria-current] {
    color: ${color.brandText};
    > :is(svg, img) {
      background: ${color.brandSoft};
    }
  }
`;

export function PhoneNav(): ReactNode {
  const t = useWording();
  const { nodes, usual } = useSiteMenu('phone');
  return (
    <Bar
      data-bar
      data-arranged={nodes !== usual}
      {...part('phone-nav')}
      {...scheme('header')}
      aria-label={t('nav.quick')}
    >
      {fitPhoneBar(nodes, usual).bar.map((node, index) => (
        <Tab key={index} node={node} place="above" iconSize={22} />
      ))}
    </Bar>
  );
}
