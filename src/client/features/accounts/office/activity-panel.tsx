import { useSuspenseQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useMemberQuery } from '@/client/runtime/use-api';
import { Card, CardPair } from '@/client/ui/card';
import { DataTable } from '@/client/ui/data-table';
import { Status } from '@/client/ui/item-list';

const OUTCOMES = {
  signedIn: 'Signed in',
  wrongPassword: 'Wrong password',
  extraCheck: 'Asked for a second proof',
  suspended: 'Refused: suspended',
  sent: 'Handed to the provider',
  rejected: 'Address refused',
  failed: 'Provider failed',
  noAddress: 'No address on file',
};

const PURPOSES: Readonly<Record<string, string>> = {
  register: 'Registration code',
  login: 'Sign-in code',
  reset: 'Reset code',
  check: 'New-place code',
  contact: 'Verification code',
  resetLink: 'Reset link',
  withdrawal: 'Withdrawal paid',
};

export function ActivityPanel({ memberId }: { memberId: string }): ReactNode {
  // The page has just asked, and each look-up is a line in the audit log.
  const { signIns, deliveries } = useSuspenseQuery({
    ...useMemberQuery('lookUpMember', { memberId }),
    refetchOnMount: false,
  }).data;
  return (
    <CardPair>
      <Card title="Sign-ins">
        <DataTable
          label="Sign-ins"
          rows={signIns}
          empty="None in the last 180 days."
          columns={[
            { title: 'When', cell: ({ dateStr }) => <strong>{dateStr}</strong> },
            { title: 'From', cell: ({ ip, device }) => [ip, device].filter(Boolean).join(' · ') },
            {
              title: 'Outcome',
              cell: ({ outcome }) => <Status $good={outcome === 'signedIn'}>{OUTCOMES[outcome]}</Status>,
              atEnd: true,
            },
          ]}
        />
      </Card>
      <Card title="SMS and e-mail">
        <DataTable
          label="SMS and e-mail"
          rows={deliveries}
          empty="None in the last 180 days."
          columns={[
            { title: 'What', cell: ({ purpose }) => <strong>{PURPOSES[purpose] ?? purpose}</strong> },
            { title: 'To', cell: ({ to, dateStr }) => [to, dateStr].filter(Boolean).join(' · ') },
            {
              title: 'Outcome',
              cell: ({ outcome }) => <Status $good={outcome === 'sent'}>{OUTCOMES[outcome]}</Status>,
              atEnd: true,
            },
          ]}
        />
      </Card>
    </CardPair>
  );
}
