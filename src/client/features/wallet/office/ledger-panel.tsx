import { type ReactNode, startTransition, useState } from 'react';
import { FINANCE } from '../../../../shared/office/roles';
import { amountOf } from '../../../runtime/forms/typed-amount';
import { HistoryView } from '../history-view';
import { Amount, useMoney } from '../../../runtime/money';
import { Action, Actions, ReasonField } from '../../../runtime/office/action';
import { useDesk } from '../../../runtime/office/manifest';
import { useRuntime } from '../../../runtime/runtime';
import { useAccountWording } from '../../../runtime/use-account-wording';
import { useMemberApi } from '../../../runtime/use-api';
import { Card } from '../../../ui/card';
import { DataTable } from '../../../ui/data-table';
import { Figure, FigureTiles } from '../../../ui/figures';
import { StaffAmountField } from '../../../runtime/office/queue-parts';

const ADJUSTMENTS = { credit: 'Add money', debit: 'Take money' };

export function LedgerPanel({ memberId }: { memberId: string }): ReactNode {
  const t = useAccountWording();
  const { api } = useRuntime();
  const money = useMoney();
  const [cursor, setCursor] = useState<string>();
  const { balance, history, withdrawals } = useMemberApi('memberLedger', { memberId, cursor, pageSize: 10 });
  return (
    <>
      <Card title="Ledger">
        <FigureTiles>
          {(['available', 'held', 'total'] as const).map((name) => (
            <Figure key={name} label={name === 'total' ? 'Total' : t(`funds.${name}`)}>
              <Amount value={balance[name]} />
            </Figure>
          ))}
        </FigureTiles>
        {useDesk().may(FINANCE) && (
          <Actions>
            {(['credit', 'debit'] as const).map((direction) => (
              <Action
                key={direction}
                subject={memberId}
                label={ADJUSTMENTS[direction]}
                title="Adjust the balance"
                about="This is a new line in the ledger. Only another adjustment can undo it."
                send={(values, key) =>
                  api(
                    'adjustBalance',
                    {
                      memberId,
                      direction,
                      amount: amountOf(values, 'amount', money),
                      reason: values.reason ?? '',
                    },
                    key,
                  )
                }
              >
                <StaffAmountField label="Amount" />
                <ReasonField shownToMember />
              </Action>
            ))}
          </Actions>
        )}
        <HistoryView
          history={history}
          empty="No money has moved."
          onTurn={(next) => startTransition(() => setCursor(next))}
        />
      </Card>
      {withdrawals.length > 0 && (
        <Card title="Withdrawals">
          <DataTable
            label="Withdrawals"
            rows={withdrawals}
            columns={[
              {
                title: 'The member sees',
                cell: ({ status }) => <strong>{t(`withdraw.status.${status}`)}</strong>,
              },
              { title: 'Asked', cell: ({ dateStr }) => dateStr },
              { title: 'Reason', cell: ({ reason }) => reason },
              { title: 'Amount', cell: ({ amount }) => <Amount value={amount} />, atEnd: true },
            ]}
          />
        </Card>
      )}
    </>
  );
}
