import type { ReactNode } from 'react';
import { AccountForm } from '../../runtime/forms/account-form';
import { MemberCentre } from '../../runtime/member-centre';
import { useMoney } from '../../runtime/money';
import { useRuntime } from '../../runtime/runtime';
import { useAccountWording } from '../../runtime/use-account-wording';
import { useMemberApi } from '../../runtime/use-api';
import { Card, CardPair } from '../../ui/card';
import { HistoryView } from './history-view';
import { AmountField } from './amount-field';
import { IfPaymentPassword, PaymentPasswordField } from '../../runtime/forms/payment-password';
import { useMoneyForm } from './use-money-form';

function Transfer(): ReactNode {
  const t = useAccountWording();
  const { api, store } = useRuntime();
  const { text } = useMoney();
  const { upline = '' } = useMemberApi('profile', {});
  const { available } = useMemberApi('balance', {});
  const history = useMemberApi('transactions', { kind: 'transfer', pageSize: 5 });
  const form = useMoneyForm('transfer', {}, async (input, key) => {
    const { amount } = await api('transferToUpline', input, key);
    store.getState().showToast(t('transfer.sent', { 0: text(amount) }));
  });
  return (
    <CardPair>
      <Card title={t('transfer.title', { 0: `\u2068${upline}\u2069` })} lead={t('transfer.text')}>
        <IfPaymentPassword>
          <AccountForm form={form} action={t('form.send')}>
            <AmountField operation="transfer" available={available} />
            <PaymentPasswordField />
          </AccountForm>
        </IfPaymentPassword>
      </Card>
      <Card title={t('kind.transfer')}>
        <HistoryView history={history} empty={t('history.none')} />
      </Card>
    </CardPair>
  );
}

export function TransferPage(): ReactNode {
  return (
    <MemberCentre>
      <Transfer />
    </MemberCentre>
  );
}
