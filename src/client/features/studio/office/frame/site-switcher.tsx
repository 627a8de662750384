import { ArrowRightLeft, ChevronDown, Network, Store } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { styled } from 'styled-components';
import { BrandDialog } from '@/client/runtime/office/brand-switcher';
import { useStaffSession } from '@/client/runtime/office/manifest';
import { oneLine } from '@/client/ui/layout';
import { color } from '@/client/ui/tokens';
import { Crumb } from '../kit/buttons';
import { type } from '../kit/look';
import { Menu, type MenuItem } from '../kit/menu';
import { useDraft } from '../state/use-draft';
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
  const { family } = useStaffSession().staff;
  const flush = useDraft((draft) => draft.flush);
  const [isChoosing, setIsChoosing] = useState(false);
  const items: MenuItem[] = sites.map(({ id, name, isFamily }) => ({
    label: name,
    detail: isFamily ? 'Every brand of this family' : 'This brand only',
    icon: isFamily ? Network : Store,
    checked: id === site.id,
    onSelect: () => void (id === site.id || navigate({ search: isFamily ? `?site=${id}` : '' })),
  }));
  if (family)
    items.push({
      label: 'Another brand…',
      icon: ArrowRightLeft,
      divided: true,
      onSelect: () => setIsChoosing(true),
    });
  const trigger = (
    <Crumb aria-label={`Editing: ${site.name}`}>
      {site.isFamily ? <Network size={16} /> : <Store size={16} />}
      <Name as="span" style={{ padding: 0 }}>
        {site.name}
      </Name>
      <ChevronDown size={14} />
    </Crumb>
  );
  return (
    <>
      {items.length > 1 ? <Menu align="start" trigger={trigger} items={items} /> : <Name>{site.name}</Name>}
      <Slash />
      {family && isChoosing && (
        <BrandDialog family={family} beforeLeaving={flush} onClose={() => setIsChoosing(false)} />
      )}
    </>
  );
}
