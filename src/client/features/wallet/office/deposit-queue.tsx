import { Search } from 'lucide-react';
import { type ReactNode, useDeferredValue, useState } from 'react';
import type { Output } from '../../../../shared/api/endpoints';
import { amountOf } from '../../../runtime/forms/typed-amount';
import { Amount, useMoney } from '../../../runtime/money';
import { Action, Actions, ReasonField } from '../../../runtime/office/action';
import { useRuntime } from '../../../runtime/runtime';
import { Card } from '../../../ui/card';
import { DataTable } from '../../../ui/data-table';
import { TextField } from '../../../ui/text-field';
import { NOTHING_WAITS, StaffAmountField, useQueue, Who } from '../../../runtime/office/queue-parts';

function Decisions({
  id,
  status,
  amount,
  reference,
  reported,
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
      </Action>
      {status !== 'failed' && (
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
      lead="Bank transfers, and cashier payments of another amount than was asked for. The oldest 200."
    >
      <TextField
        type="search"
        icon={Search}
        label="Find a reference, even a rejected one"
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
            cell: ({ dateStr, status }) => (status === 'failed' ? `${dateStr}, and rejected` : dateStr),
          },
          {
            title: 'Amount',
            cell: ({ amount }) => (
              <strong>
                <Amount value={amount} />
              </strong>
            ),
            atEnd: true,
          },
          { title: 'Decision', cell: (deposit) => <Decisions {...deposit} />, wide: true },
        ]}
      />
    </Card>
  );
}
