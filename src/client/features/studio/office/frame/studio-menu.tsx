import { ArrowLeft, ExternalLink, Keyboard, LogOut, Menu as Lines, SunMoon } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { styled } from 'styled-components';
import { useStaffSession } from '@/client/runtime/office/manifest';
import { signOutStaff } from '@/client/runtime/office/staff-token';
import { useRuntime } from '@/client/runtime/runtime';
import { switchMode } from '@/client/runtime/switch-mode';
import { from } from '@/client/ui/tokens';
import { OFFICE_PATH, OPERATIONS } from '@/shared/office/roles';
import { IconAction } from '../kit/buttons';
import { Menu } from '../kit/menu';
import { useDraft } from '../state/use-draft';
import { RAIL_WIDTH } from './rail';
import { ShortcutSheet } from './shortcut-sheet';
import { useShortcuts } from './use-shortcuts';

const Corner = styled.div`
  display: flex;
  flex: none;
  justify-content: center;
  ${from.desktop} {
    inline-size: ${RAIL_WIDTH};
  }
`;

export function StudioMenu({ isNarrow }: { isNarrow: boolean }): ReactNode {
  const runtime = useRuntime();
  const navigate = useNavigate();
  const { staff, may } = useStaffSession();
  const flush = useDraft((draft) => draft.flush);
  const [showsKeys, setShowsKeys] = useState(false);
  useShortcuts(() => setShowsKeys(true));
  const signOut = (): void => void Promise.allSettled([flush()]).then(() => signOutStaff(runtime));
  const back = may(OPERATIONS) && { label: 'Back to the office', icon: ArrowLeft };
  const leave = (): void => void navigate(OFFICE_PATH);
  return (
    <Corner>
      {back && !isNarrow && <IconAction {...back} onClick={leave} />}
      <Menu
        align="start"
        trigger={<IconAction icon={Lines} label="Studio menu" />}
        items={[
          back && isNarrow && { ...back, onSelect: leave },
          {
            label: 'Open the live site',
            icon: ExternalLink,
            onSelect: () => open('/', '_blank', 'noopener'),
          },
          { label: 'Keyboard shortcuts', icon: Keyboard, onSelect: () => setShowsKeys(true), divided: true },
          { label: 'Light or dark Studio', icon: SunMoon, onSelect: switchMode },
          { label: 'Sign out', detail: staff.username, icon: LogOut, onSelect: signOut, divided: true },
        ]}
      />
      {showsKeys && <ShortcutSheet onClose={() => setShowsKeys(false)} />}
    </Corner>
  );
}
