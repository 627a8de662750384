import type { ReactNode } from 'react';
import { amountOf } from '@/client/runtime/forms/typed-amount';
import { Amount, useMoney } from '@/client/runtime/money';
import { Action, Actions, ReasonField } from '@/client/runtime/office/action';
import { type OfMember, useStaffSession } from '@/client/runtime/office/manifest';
import { StaffAmountField } from '@/client/runtime/office/queue-parts';
import { useRuntime } from '@/client/runtime/runtime';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useMemberApi } from '@/client/runtime/use-api';
import { usePageQuery } from '@/client/runtime/use-page-query';
import { Card } from '@/client/ui/card';
import { Figure, FigureTiles } from '@/client/ui/figures';
import { FINANCE } from '@/shared/office/roles';
import { HistoryView } from '../history-view';

const ADJUSTMENTS = { credit: 'Add money', debit: 'Take money' };

export function LedgerPanel({ memberId, account }: OfMember): ReactNode {
  const t = useAccountWording();
  const { api } = useRuntime();
  const money = useMoney();
  const [params, setQuery] = usePageQuery();
  const cursor = params.get('ledger') || undefined;
  const { balance, history } = useMemberApi('memberLedger', { memberId, cursor, pageSize: 10 });
  return (
    <Card title="Ledger">
      <FigureTiles>
        {(['available', 'held', 'total'] as const).map((name) => (
          <Figure key={name} label={name === 'total' ? 'Total' : t(`funds.${name}`)}>
            <Amount value={balance[name]} />
          </Figure>
        ))}
      </FigureTiles>
      {useStaffSession().may(FINANCE) && (
        <Actions>
          {(['credit', 'debit'] as const).map((direction) => (
            <Action
              key={direction}
              subject={memberId}
              label={ADJUSTMENTS[direction]}
              title={(amount = 'money') =>
                direction === 'credit'
                  ? `Add ${amount} to ${account}'s balance?`
                  : `Take ${amount} from ${account}'s balance?`
              }
              about={`They have ${money.text(balance.available)} available. This is a new line in the ledger, and only another adjustment can undo it.`}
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
        onTurn={(next) => setQuery({ ledger: next })}
      />
    </Card>
  );
}
