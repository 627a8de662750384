import type { ReactNode } from 'react';
import { amountOf } from '@/client/runtime/forms/typed-amount';
import { Amount, useMoney } from '@/client/runtime/money';
import { Action, Actions, ReasonField } from '@/client/runtime/office/action';
import { AddressSearch, useSearchText } from '@/client/runtime/office/address-search';
import { EMPTY_QUEUE, StaffAmountField, useQueue, QueueMember } from '@/client/runtime/office/queue-parts';
import { useRuntime } from '@/client/runtime/runtime';
import { Badge } from '@/client/ui/button';
import { Card } from '@/client/ui/card';
import { DataTable } from '@/client/ui/data-table';
import { Muted } from '@/client/ui/layout';
import type { Output } from '@/shared/api/endpoints';
import { isolated } from '@/shared/office/names';
import { MAX_QUEUED } from '@/shared/office/queues';

const MAX_REFERENCE_LENGTH = 40;

const ENDINGS: Partial<Record<string, string>> = {
  failed: 'rejected',
  cancelled: 'cancelled',
  expired: 'expired',
};

function Decisions({
  id,
  status,
  amount,
  reference,
  reported,
  room,
  member,
}: Output<'depositQueue'>[number]): ReactNode {
  const { api } = useRuntime();
  const money = useMoney();
  const deposit = `${isolated(member.account)}'s deposit`;
  return (
    <Actions>
      <Action
        primary
        label="Confirm"
        title={(arrived) => (arrived ? `Confirm ${deposit} of ${arrived}?` : `Confirm ${deposit}?`)}
        subject={id}
        about={`Check that the money is in the account, under the reference ${reference}. It is credited at once, less any fee.`}
        initial={{ amount: reported ? '' : amount }}
        send={(values, key) =>
          api('decideDeposit', { id, decision: 'confirm', amount: amountOf(values, 'amount', money) }, key)
        }
      >
        <StaffAmountField label="Amount that arrived" />
        {room !== undefined && (
          <Muted>
            Their limits and breaks leave {money.text(room)} to deposit. Whatever is over that can only be
            withdrawn.
          </Muted>
        )}
      </Action>
      {status !== 'failed' && status !== 'cancelled' && (
        <Action
          label="Reject"
          title={`Reject ${deposit} of ${money.text(amount)}?`}
          subject={id}
          about={`Its reference is ${reference}. Nothing is credited.`}
          send={({ reason }, key) => api('decideDeposit', { id, decision: 'reject', reason }, key)}
        >
          <ReasonField shownToMember />
        </Action>
      )}
    </Actions>
  );
}

export function DepositQueue(): ReactNode {
  const reference = useSearchText()?.slice(0, MAX_REFERENCE_LENGTH);
  return (
    <Card
      title="To confirm"
      lead={`Bank transfers, and cashier payments of another amount than was asked for. The oldest ${MAX_QUEUED}. A search also finds those that were rejected or cancelled, or have expired.`}
    >
      <AddressSearch label="Find any unpaid reference" maxLength={MAX_REFERENCE_LENGTH} />
      <DataTable
        label="Deposits"
        rows={useQueue('depositQueue', reference ? { reference } : {})}
        keyOf={({ id }) => id}
        empty={reference ? 'No unpaid deposit has that reference.' : EMPTY_QUEUE}
        columns={[
          { title: 'Member', cell: ({ member }) => <QueueMember member={member} /> },
          {
            title: 'Reference',
            cell: ({ reference, reported }) =>
              reported ? `${reference}: the cashier reports ${reported}` : reference,
          },
          {
            title: 'Asked',
            cell: ({ dateStr, status }) => (ENDINGS[status] ? `${dateStr}, and ${ENDINGS[status]}` : dateStr),
          },
          {
            title: 'Amount',
            cell: ({ amount, room }) => (
              <>
                {room !== undefined && Number(amount) > Number(room) && <Badge>Over their limit</Badge>}{' '}
                <strong>
                  <Amount value={amount} />
                </strong>
              </>
            ),
            atEnd: true,
          },
          { title: 'Decision', cell: (deposit) => <Decisions {...deposit} />, wide: true },
        ]}
      />
    </Card>
  );
}
