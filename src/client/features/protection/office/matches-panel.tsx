import type { ReactNode } from 'react';
import { Action, Actions, ReasonField } from '@/client/runtime/office/action';
import { type OfMember, useStaffSession } from '@/client/runtime/office/manifest';
import { QueueMember } from '@/client/runtime/office/queue-parts';
import { useRuntime } from '@/client/runtime/runtime';
import { useMemberApi } from '@/client/runtime/use-api';
import { Card } from '@/client/ui/card';
import { DataTable } from '@/client/ui/data-table';
import { Status } from '@/client/ui/item-list';
import { Muted } from '@/client/ui/layout';
import type { Output } from '@/shared/api/endpoints';
import { DETAIL_NAMES } from '@/shared/features/protection/kinds';
import { isolated } from '@/shared/office/names';
import { ADMINS } from '@/shared/office/roles';

type Matches = Output<'memberMatches'>;

/** One detail of one account. An account that is matched only by way of a third has none. */
interface Row {
  member?: Matches['accounts'][number]['member'];
  held?: Matches['details'][number];
}

function Disown({ memberId, account, member, held }: Row & OfMember): ReactNode {
  const { api } = useRuntime();
  if (!useStaffSession().may(ADMINS) || !held || held.verified) return null;
  const { detail, value } = held;
  const holder = member ? isolated(member.account || 'the rehearsal account') : account;
  return (
    <Actions>
      <Action
        label="Not theirs"
        title={`Remove ${isolated(value)} from ${holder}?`}
        about="Only when its real owner has shown that. It is removed from the account, which keeps its own limits and exclusions. They stop covering whoever was matched by it. An account that is named by the number gets a new name."
        send={({ reason = '' }) =>
          api('disownDetail', { memberId: member?.id ?? memberId, detail, ownerId: memberId, reason })
        }
      >
        <ReasonField />
      </Action>
    </Actions>
  );
}

export function MatchesPanel({ memberId, account }: OfMember): ReactNode {
  const { details, accounts, excludedOn } = useMemberApi('memberMatches', { memberId });
  const rows: Row[] = [
    ...details.map((held) => ({ held })),
    ...accounts.flatMap(({ member, shared }) =>
      shared.length > 0 ? shared.map((held) => ({ member, held })) : { member },
    ),
  ];
  return (
    <Card
      title="Same person"
      lead="Accounts that share one of these details share their limits and exclusions."
    >
      {excludedOn.length > 0 && (
        <Muted>
          An account on {excludedOn.join(', ')} excludes this one. Only that brand’s admins can undo the
          match.
        </Muted>
      )}
      <DataTable
        label="Details that accounts are matched by"
        rows={rows}
        empty="This account has no e-mail address, mobile number or ID number, so it matches no other."
        columns={[
          {
            title: 'Account',
            cell: ({ member }) =>
              member?.account ? (
                <QueueMember member={member} />
              ) : (
                <strong>{member ? 'One from the rehearsal' : 'This one'}</strong>
              ),
          },
          {
            title: 'Detail',
            cell: ({ held }) =>
              held ? (
                <>
                  <bdi>{held.value}</bdi> ({DETAIL_NAMES[held.detail]})
                </>
              ) : (
                'An earlier detail, or one of a third account'
              ),
          },
          {
            title: 'Proof',
            cell: ({ held }) =>
              held && <Status $good={held.verified}>{held.verified ? 'Verified' : 'Only typed'}</Status>,
          },
          {
            title: 'Undo',
            cell: (row) => <Disown memberId={memberId} account={account} {...row} />,
            wide: true,
          },
        ]}
      />
    </Card>
  );
}
