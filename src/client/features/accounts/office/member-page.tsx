import { type ReactNode, Suspense } from 'react';
import { useMatch } from 'react-router-dom';
import { Action, Actions, ReasonField } from '@/client/runtime/office/action';
import { useStaffSession } from '@/client/runtime/office/manifest';
import { useRuntime } from '@/client/runtime/runtime';
import { useMemberApi } from '@/client/runtime/use-api';
import { Card } from '@/client/ui/card';
import { Figure, FigureLines } from '@/client/ui/figures';
import { Status } from '@/client/ui/item-list';
import { RESET_NAMES } from '@/shared/features/accounts/office-names';
import { isolated } from '@/shared/office/names';
import { OFFICE_PATH, SUPPORT } from '@/shared/office/roles';

const RESET_EFFECTS = {
  password: 'You get a link that lets its holder set a new password.',
  paymentPassword: 'It is removed, and they can set a new one on the Security page.',
  authenticator: 'It is removed, and they can add another.',
};

export function MemberPage(): ReactNode {
  const memberId = useMatch(`${OFFICE_PATH}/members/:memberId`)?.params.memberId ?? '';
  const { api } = useRuntime();
  const { may, memberPanels } = useStaffSession();
  const { account, role, suspended, dateStr, details, resettable } = useMemberApi('lookUpMember', {
    memberId,
  });
  const name = isolated(account);
  return (
    <>
      <Card title={account} lead={`Joined as ${role} on ${dateStr}`}>
        <FigureLines>
          <Figure label="Status">
            <Status $good={!suspended}>{suspended ? 'Suspended' : 'Active'}</Status>
          </Figure>
          {details.map(({ label, value }, index) => (
            <Figure key={index} label={label}>
              <bdi>{value}</bdi>
            </Figure>
          ))}
        </FigureLines>
        <Actions>
          <Action
            label={suspended ? 'Lift suspension' : 'Suspend'}
            title={suspended ? `Lift ${name}'s suspension?` : `Suspend ${name}?`}
            about={
              suspended
                ? 'They can sign in again.'
                : 'They are signed out and cannot sign in. Their money stays, and their receipt deadlines wait.'
            }
            send={({ reason = '' }) => api('suspendMember', { memberId, suspended: !suspended, reason })}
          >
            <ReasonField />
          </Action>
          {(may(SUPPORT) ? resettable : []).map((what) => (
            <Action
              key={what}
              label={`Reset ${RESET_NAMES[what]}`}
              title={`Reset ${name}'s ${RESET_NAMES[what]}?`}
              about={`Make sure who is asking first. ${RESET_EFFECTS[what]} They are signed out everywhere.`}
              send={({ reason = '' }) => api('resetMember', { memberId, what, reason })}
            >
              <ReasonField />
            </Action>
          ))}
        </Actions>
      </Card>
      {memberPanels.map(({ Panel }, index) => (
        <Suspense key={index}>
          <Panel memberId={memberId} account={name} />
        </Suspense>
      ))}
    </>
  );
}
