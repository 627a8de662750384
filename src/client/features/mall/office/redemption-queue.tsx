import type { ReactNode } from 'react';
import { Field } from '@/client/runtime/forms/field';
import { useMoney } from '@/client/runtime/money';
import { Action, Actions, ReasonField } from '@/client/runtime/office/action';
import { EMPTY_QUEUE, useQueue, QueueMember } from '@/client/runtime/office/queue-parts';
import { useRuntime } from '@/client/runtime/runtime';
import { Badge } from '@/client/ui/button';
import { Card } from '@/client/ui/card';
import { DataTable } from '@/client/ui/data-table';
import type { Output } from '@/shared/api/endpoints';
import { isolated } from '@/shared/office/names';
import { MAX_QUEUED } from '@/shared/office/queues';

function Decisions({
  id,
  title,
  quantity,
  points,
  member,
  amount,
}: Output<'redemptionQueue'>[number]): ReactNode {
  const { api } = useRuntime();
  const money = useMoney();
  const order = `${quantity} × ${isolated(title)} for ${isolated(member.account)}`;
  return (
    <Actions>
      <Action
        title={`Approve ${order}?`}
        subject={id}
        primary
        label="Approve"
        about={
          amount
            ? `${money.text(amount)} is paid into the wallet at once.`
            : 'Approve it once it is on its way.'
        }
        send={({ reason }, key) => api('decideRedemption', { id, decision: 'approve', reason }, key)}
      >
        <Field
          name="reason"
          label="Note"
          maxLength={300}
          hint="Optional, such as a tracking number. The member sees this."
        />
      </Action>
      <Action
        title={`Reject ${order}?`}
        subject={id}
        label="Reject"
        about={`Their ${points.toLocaleString('en')} points and the stock go back.`}
        send={({ reason }, key) => api('decideRedemption', { id, decision: 'reject', reason }, key)}
      >
        <ReasonField shownToMember />
      </Action>
    </Actions>
  );
}

export function RedemptionQueue(): ReactNode {
  return (
    <Card
      title="To decide"
      lead={`Items that members have asked for with their points. The oldest ${MAX_QUEUED}.`}
    >
      <DataTable
        label="Redemptions"
        rows={useQueue('redemptionQueue', {})}
        keyOf={({ id }) => id}
        empty={EMPTY_QUEUE}
        columns={[
          {
            title: 'Member',
            cell: ({ member, overdrawn }) => (
              <>
                <QueueMember member={member} /> {overdrawn && <Badge>Points overdrawn</Badge>}
              </>
            ),
          },
          { title: 'Item', cell: ({ title, quantity }) => `${quantity} × ${title}` },
          { title: 'Deliver to', cell: ({ delivery }) => <bdi>{delivery ?? 'The wallet'}</bdi>, named: true },
          { title: 'Asked', cell: ({ dateStr }) => dateStr },
          { title: 'Points', cell: ({ points }) => points, atEnd: true, named: true },
          { title: 'Decision', cell: (redemption) => <Decisions {...redemption} />, wide: true },
        ]}
      />
    </Card>
  );
}
