import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { useMenu } from '@/client/runtime/menus';
import { TargetLink } from '@/client/runtime/target-link';
import { oneLine } from '@/client/ui/layout';
import { color, from, layer, radius } from '@/client/ui/tokens';
import { useWording } from '@/client/ui/use-wording';
import { EntryIcon } from './entry-icon';

const Bar = styled.nav`
  position: sticky;
  inset-block-end: 0;
  z-index: ${layer.bars};
  display: flex;
  padding-block-end: env(safe-area-inset-bottom);
  border-block-start: 1px solid ${color.line};
  background: ${color.surface};
  ${from.desktop} {
    display: none;
  }
`;

const Tab = styled(TargetLink)`
  display: grid;
  flex: 1 1 auto;
  place-items: center;
  min-inline-size: 0;
  padding: 6px 2px 5px;
  color: ${color.muted};
  font-size: 0.6875rem;
  font-weight: 600;
  outline-offset: -3px;
  svg {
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
    svg {
      background: ${color.brandSoft};
    }
  }
`;

export function PhoneNav(): ReactNode {
  const t = useWording();
  return (
    <Bar data-bar aria-label={t('nav.quick')}>
      {useMenu('phone').map((item, index) => (
        <Tab key={index} to={item.target} current={item.current}>
          <EntryIcon entry={item} size={22} />
          <span>{item.text}</span>
        </Tab>
      ))}
    </Bar>
  );
}
