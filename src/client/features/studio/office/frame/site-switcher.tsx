import { ChevronDown, Network, Store } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { styled } from 'styled-components';
import { oneLine } from '@/client/ui/layout';
import { color } from '@/client/ui/tokens';
import { Crumb } from '../kit/buttons';
import { type } from '../kit/look';
import { Menu } from '../kit/menu';
import { useStudio } from '../state/use-studio';

const Name = styled.b`
  ${oneLine}
  padding-inline: 8px;
  font-size: ${type.label};
  font-weight: 600;
  @media (max-width: 519px) {
    display: none;
  }
`;

const Slash = styled.span`
  block-size: 16px;
  margin-inline: 4px;
  border-inline-start: 1px solid ${color.line};
  transform: skewX(-14deg);
  @media (max-width: 519px) {
    display: none;
  }
`;

export function SiteSwitcher(): ReactNode {
  const { site, sites } = useStudio();
  const navigate = useNavigate();
  const items = sites.map(({ id, name, isFamily }) => ({
    label: name,
    detail: isFamily ? 'Every brand of this family' : 'This brand only',
    icon: isFamily ? Network : Store,
    checked: id === site.id,
    onSelect: () => void (id === site.id || navigate({ search: isFamily ? `?site=${id}` : '' })),
  }));
  const trigger = (
    <Crumb aria-label={`Editing: ${site.name}`}>
      {site.isFamily && <Network size={16} />}
      <span>{site.name}</span>
      <ChevronDown size={14} />
    </Crumb>
  );
  return (
    <>
      {sites.length > 1 ? <Menu align="start" trigger={trigger} items={items} /> : <Name>{site.name}</Name>}
      <Slash />
    </>
  );
}
