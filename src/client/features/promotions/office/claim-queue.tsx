import type { ReactNode } from 'react';
import { amountOf } from '@/client/runtime/forms/typed-amount';
import { Amount, useMoney } from '@/client/runtime/money';
import { Action, Actions, ReasonField } from '@/client/runtime/office/action';
import { EMPTY_QUEUE, StaffAmountField, useQueue, QueueMember } from '@/client/runtime/office/queue-parts';
import { ProofLinks } from '@/client/runtime/records/proof-links';
import { useRuntime } from '@/client/runtime/runtime';
import { Card } from '@/client/ui/card';
import { DataTable } from '@/client/ui/data-table';
import type { Output } from '@/shared/api/endpoints';
import { isolated } from '@/shared/office/names';
import { MAX_QUEUED } from '@/shared/office/queues';

function Decisions({ id, title, member, amount }: Output<'claimQueue'>[number]): ReactNode {
  const { api } = useRuntime();
  const money = useMoney();
  const entry = `${isolated(member.account)}'s entry in ${isolated(title)}`;
  return (
    <Actions>
      <Action
        title={(paid = 'a reward') => `Pay ${paid} for ${entry}?`}
        subject={id}
        primary
        label="Approve"
        about={`It is paid at once. The most for this entry is ${money.text(amount)}.`}
        initial={{ amount }}
        send={(values, key) =>
          api('decideClaim', { id, decision: 'approve', amount: amountOf(values, 'amount', money) }, key)
        }
      >
        <StaffAmountField label="Amount to pay" />
      </Action>
      <Action
        title={`Reject ${entry}?`}
        subject={id}
        label="Reject"
        about={`Nothing of the ${money.text(amount)} is paid, and the member may enter again.`}
        send={({ reason }, key) => api('decideClaim', { id, decision: 'reject', reason }, key)}
      >
        <ReasonField shownToMember />
      </Action>
    </Actions>
  );
}

export function ClaimQueue(): ReactNode {
  return (
    <Card title="To review" lead={`Entries in activities. The oldest ${MAX_QUEUED}.`}>
      <DataTable
        label="Claims"
        rows={useQueue('claimQueue', {})}
        keyOf={({ id }) => id}
        empty={EMPTY_QUEUE}
        columns={[
          { title: 'Member', cell: ({ member }) => <QueueMember member={member} /> },
          { title: 'Activity', cell: ({ title, dateStr }) => `${title}, ${dateStr}` },
          {
            title: 'Entry',
            cell: ({ comment, imageIds }) => (
              <>
                <q dir="auto">{comment}</q>
                <ProofLinks ids={imageIds} call="officeProof" />
              </>
            ),
          },
          { title: 'At most', cell: ({ amount }) => <Amount value={amount} />, atEnd: true },
          { title: 'Decision', cell: (claim) => <Decisions {...claim} />, wide: true },
        ]}
      />
    </Card>
  );
}
