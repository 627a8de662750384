import type { ReactNode } from 'react';
import { Action, Actions } from '@/client/runtime/office/action';
import { useStaffSession } from '@/client/runtime/office/manifest';
import { useRuntime } from '@/client/runtime/runtime';
import { useMemberApi } from '@/client/runtime/use-api';
import { Card } from '@/client/ui/card';
import { ADMINS } from '@/shared/office/roles';

const OPENING = {
  label: 'Switch maintenance off',
  title: 'Open the site to players?',
  about: 'Players can come back at once, and receipt deadlines run again.',
};

const CLOSING = {
  label: 'Switch maintenance on',
  title: 'Close the site to every player?',
  about:
    'Every player gets the maintenance screen, and receipt deadlines pause. Payment notices and this office keep working.',
};

export function MaintenancePanel(): ReactNode {
  const { api } = useRuntime();
  const { switchedOn, byFolder } = useMemberApi('maintenance', {});
  const bySwitch = switchedOn ? 'The site is closed for maintenance.' : 'The site is open.';
  const lead = byFolder
    ? 'The site is closed by its tenant.json, and stays closed until that is edited.'
    : bySwitch;
  return (
    <Card title="Maintenance" lead={lead}>
      {useStaffSession().may(ADMINS) && (
        <Actions>
          <Action
            {...(switchedOn ? OPENING : CLOSING)}
            primary={switchedOn}
            send={() => api('switchMaintenance', { on: !switchedOn })}
          />
        </Actions>
      )}
    </Card>
  );
}
