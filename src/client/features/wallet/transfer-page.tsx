import type { ReactNode } from 'react';
import { AccountForm } from '@/client/runtime/forms/account-form';
import { PaymentPasswordField } from '@/client/runtime/forms/payment-password-field';
import { Guard } from '@/client/runtime/guard';
import { Slot } from '@/client/runtime/hosts';
import { MemberCentre } from '@/client/runtime/member-centre';
import { useMoney } from '@/client/runtime/money';
import { useRuntime } from '@/client/runtime/runtime';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useMemberApi } from '@/client/runtime/use-api';
import { Card, CardPair } from '@/client/ui/card';
import { AmountField } from './amount-field';
import { HistoryView } from './history-view';
import { useMoneyForm } from './use-money-form';

function Transfer(): ReactNode {
  const t = useAccountWording();
  const { api, store } = useRuntime();
  const { text } = useMoney();
  const { upline = '' } = useMemberApi('profile', {});
  const name = `\u2068${upline}\u2069`;
  const { available } = useMemberApi('balance', {});
  const history = useMemberApi('transactions', { kind: 'transfer', pageSize: 5 });
  const form = useMoneyForm('transfer', {}, async (input, key) => {
    const { amount } = await api('transferToUpline', input, key);
    store.getState().showToast(t('transfer.sentTo', { 0: text(amount), 1: name }));
  });
  return (
    <CardPair>
      <Card title={t('transfer.title', { 0: name })} lead={t('transfer.text')}>
        <Slot name="besideBalance" />
        <Guard name="ifPaymentPassword">
          <AccountForm form={form} action={t('form.send')}>
            <AmountField operation="transfer" available={available} />
            <PaymentPasswordField />
          </AccountForm>
        </Guard>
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
