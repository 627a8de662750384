import type { ReactNode } from 'react';
import { FINANCE } from '../../../../shared/office/roles';
import { amountOf } from '../../../runtime/forms/typed-amount';
import { usePageQuery } from '../../../runtime/use-page-query';
import { HistoryView } from '../history-view';
import { Amount, useMoney } from '../../../runtime/money';
import { Action, Actions, ReasonField } from '../../../runtime/office/action';
import { type OfMember, useDesk } from '../../../runtime/office/manifest';
import { useRuntime } from '../../../runtime/runtime';
import { useAccountWording } from '../../../runtime/use-account-wording';
import { useMemberApi } from '../../../runtime/use-api';
import { Card } from '../../../ui/card';
import { Figure, FigureTiles } from '../../../ui/figures';
import { StaffAmountField } from '../../../runtime/office/queue-parts';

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
      {useDesk().may(FINANCE) && (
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
