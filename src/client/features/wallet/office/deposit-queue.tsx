import type { ReactNode } from 'react';
import type { Output } from '../../../../shared/api/endpoints';
import { amountOf } from '../../../runtime/forms/typed-amount';
import { Amount, useMoney } from '../../../runtime/money';
import { Action, Actions, ReasonField } from '../../../runtime/office/action';
import { useRuntime } from '../../../runtime/runtime';
import { Card } from '../../../ui/card';
import { DataTable } from '../../../ui/data-table';
import { NOTHING_WAITS, StaffAmountField, useQueue, Who } from './parts';

function Decisions({ id, amount, reference, reported, member }: Output<'depositQueue'>[number]): ReactNode {
  const { api } = useRuntime();
  const money = useMoney();
  const title = `Deposit ${reference} by ${member.account}`;
  return (
    <Actions>
      <Action
        primary
        label="Confirm"
        title={title}
        about="Check that the money is in the account. It is credited at once, less any fee."
        initial={{ amount: reported ? '' : amount }}
        send={(values, key) =>
          api('decideDeposit', { id, decision: 'confirm', amount: amountOf(values, 'amount', money) }, key)
        }
      >
        <StaffAmountField label="Amount that arrived" />
      </Action>
      <Action
        label="Reject"
        title={title}
        about="Nothing is credited."
        send={({ reason }, key) => api('decideDeposit', { id, decision: 'reject', reason }, key)}
      >
        <ReasonField shownToMember />
      </Action>
    </Actions>
  );
}

export function DepositQueue(): ReactNode {
  return (
    <Card
      title="To confirm"
      lead="Bank transfers, and cashier payments of another amount than was asked for. Oldest first."
    >
      <DataTable
        label="Deposits"
        rows={useQueue('depositQueue')}
        keyOf={({ id }) => id}
        empty={NOTHING_WAITS}
        columns={[
          { title: 'Member', cell: ({ member }) => <Who member={member} /> },
          {
            title: 'Reference',
            cell: ({ reference, reported }) =>
              reported ? `${reference}: the cashier reports ${reported}` : reference,
          },
          { title: 'Asked', cell: ({ dateStr }) => dateStr },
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
