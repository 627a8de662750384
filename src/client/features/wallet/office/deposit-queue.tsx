import { Search } from 'lucide-react';
import { type ReactNode, useDeferredValue, useState } from 'react';
import type { Output } from '../../../../shared/api/endpoints';
import { MAX_QUEUED } from '../../../../shared/office/queues';
import { amountOf } from '../../../runtime/forms/typed-amount';
import { Amount, useMoney } from '../../../runtime/money';
import { Action, Actions, ReasonField } from '../../../runtime/office/action';
import { useRuntime } from '../../../runtime/runtime';
import { Badge } from '../../../ui/button';
import { Card } from '../../../ui/card';
import { DataTable } from '../../../ui/data-table';
import { Muted } from '../../../ui/layout';
import { TextField } from '../../../ui/text-field';
import { NOTHING_WAITS, StaffAmountField, useQueue, Who } from '../../../runtime/office/queue-parts';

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
  const title = `Deposit ${reference} by ${member.account}`;
  return (
    <Actions>
      <Action
        primary
        label="Confirm"
        title={title}
        subject={id}
        about="Check that the money is in the account. It is credited at once, less any fee."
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
          title={title}
          subject={id}
          about="Nothing is credited."
          send={({ reason }, key) => api('decideDeposit', { id, decision: 'reject', reason }, key)}
        >
          <ReasonField shownToMember />
        </Action>
      )}
    </Actions>
  );
}

export function DepositQueue(): ReactNode {
  const [typed, setTyped] = useState('');
  const reference = useDeferredValue(typed).trim();
  return (
    <Card
      title="To confirm"
      lead={`Bank transfers, and cashier payments of another amount than was asked for. The oldest ${MAX_QUEUED}. A search also finds those that were rejected or cancelled, or have expired.`}
    >
      <TextField
        type="search"
        icon={Search}
        label="Find any unpaid reference"
        maxLength={40}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <DataTable
        label="Deposits"
        rows={useQueue('depositQueue', reference ? { reference } : {})}
        keyOf={({ id }) => id}
        empty={reference ? 'No unpaid deposit has that reference.' : NOTHING_WAITS}
        columns={[
          { title: 'Member', cell: ({ member }) => <Who member={member} /> },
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
