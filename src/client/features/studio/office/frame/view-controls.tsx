import { ChevronDown, Languages, Monitor, Moon, Smartphone, Sun, Tablet, UserRound } from 'lucide-react';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { color } from '@/client/ui/tokens';
import { languageLabel } from '@/shared/site/labels';
import { type Audience, AUDIENCES } from '@/shared/tenant/gate';
import { IconAction, ToolButton } from '../kit/buttons';
import { Menu, type MenuItem } from '../kit/menu';
import { Segmented } from '../kit/segmented';
import { useStudio } from '../state/use-studio';
import { useView } from '../state/use-view';

export const DEVICE_OPTIONS = [
  { value: 'desktop', label: 'Desktop', icon: Monitor },
  { value: 'tablet', label: 'Tablet', icon: Tablet },
  { value: 'phone', label: 'Phone', icon: Smartphone },
] as const;

const PERSONAS: Record<Audience, { label: string; detail: string }> = {
  guest: { label: 'Guest', detail: 'Not signed in' },
  trial: { label: 'Trial user', detail: 'Playing without an account' },
  member: { label: 'Member', detail: 'A player who is signed in' },
  agent: { label: 'Agent', detail: 'A member with a team' },
};

const Group = styled.div`
  display: flex;
  flex: none;
  align-items: center;
  justify-content: center;
  gap: 2px;
  > :first-child {
    margin-inline-end: 6px;
  }
`;

/** It gives its value only where there is room. */
const Choice = styled(ToolButton)`
  padding-inline: 8px;
  font-weight: 500;
  span {
    display: none;
    max-inline-size: 9em;
    overflow: hidden;
    text-overflow: ellipsis;
    @media (min-width: 520px) and (max-width: 1023px), (min-width: 1280px) {
      display: block;
    }
  }
  svg:last-child {
    color: ${color.muted};
  }
`;

function Picker({
  name,
  icon: Icon,
  items,
}: {
  name: string;
  icon: LucideIcon;
  items: MenuItem[];
}): ReactNode {
  const chosen = items.find(({ checked }) => checked)?.label;
  const trigger = (
    <Choice $tone="plain" aria-label={`${name}: ${chosen}`} title={name}>
      <Icon size={16} />
      <span>{chosen}</span>
      <ChevronDown size={14} />
    </Choice>
  );
  return <Menu trigger={trigger} items={items} align="center" />;
}

export function ViewControls(): ReactNode {
  const { languages } = useStudio();
  const { device, language, mode, persona, setView } = useView();
  const otherMode = mode === 'dark' ? 'light' : 'dark';
  return (
    <Group role="group" aria-label="How the preview shows the site">
      <Segmented
        label="Device"
        iconsOnly
        options={DEVICE_OPTIONS}
        value={device}
        onChange={(chosen) => setView({ device: chosen })}
      />
      {languages.length > 1 && (
        <Picker
          name="Language"
          icon={Languages}
          items={languages.map((tag) => ({
            label: languageLabel(tag),
            checked: tag === language,
            onSelect: () => setView({ language: tag }),
          }))}
        />
      )}
      <Picker
        name="View as"
        icon={UserRound}
        items={AUDIENCES.map((each) => ({
          ...PERSONAS[each],
          checked: each === persona,
          onSelect: () => setView({ persona: each }),
        }))}
      />
      <IconAction
        icon={mode === 'dark' ? Moon : Sun}
        label={`Preview in ${otherMode} mode`}
        onClick={() => setView({ mode: otherMode })}
      />
    </Group>
  );
}
