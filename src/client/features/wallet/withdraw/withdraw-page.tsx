import { Landmark } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { AccountForm } from '@/client/runtime/forms/account-form';
import { PaymentPasswordField } from '@/client/runtime/forms/payment-password-field';
import { Guard } from '@/client/runtime/guard';
import { Slot } from '@/client/runtime/hosts';
import { MemberCentre } from '@/client/runtime/member-centre';
import { useRuntime } from '@/client/runtime/runtime';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useMemberApi } from '@/client/runtime/use-api';
import { Card, CardPair } from '@/client/ui/card';
import { Choices } from '@/client/ui/choices';
import { ItemList } from '@/client/ui/item-list';
import { AmountField } from '../amount-field';
import { useMoneyForm } from '../use-money-form';
import { NoPayoutAccount } from './no-payout-account';
import { WithdrawalItem } from './withdrawal-item';

function WithdrawForm(): ReactNode {
  const t = useAccountWording();
  const { api, store } = useRuntime();
  const { content: accounts } = useMemberApi('payoutAccounts', {});
  const { available } = useMemberApi('balance', {});
  const [chosenId, choose] = useState<string>();
  const payoutAccountId = (accounts.find(({ id }) => id === chosenId) ?? accounts[0])?.id ?? '';
  const form = useMoneyForm('withdrawal', { payoutAccountId }, async (input, key) => {
    await api('withdraw', input, key);
    store.getState().showToast(t('withdraw.asked'));
  });
  if (accounts.length === 0) return <NoPayoutAccount />;
  const options = accounts.map(({ id, bankName, accountNumber }) => ({
    value: id,
    icon: Landmark,
    title: bankName,
    note: <bdi dir="ltr">{accountNumber}</bdi>,
  }));
  return (
    <AccountForm form={form} action={t('wallet.withdraw')}>
      <Choices
        name="payoutAccountId"
        label={t('withdraw.to')}
        options={options}
        value={payoutAccountId}
        onChange={choose}
      />
      <AmountField operation="withdrawal" available={available} />
      <PaymentPasswordField />
    </AccountForm>
  );
}

function Withdrawals(): ReactNode {
  const t = useAccountWording();
  const withdrawals = useMemberApi('withdrawals', {});
  return (
    <CardPair>
      <Card title={t('withdraw.title')}>
        <Slot name="besideBalance" />
        <Guard name="ifPaymentPassword">
          <WithdrawForm />
        </Guard>
      </Card>
      <Card title={t('withdraw.recent')} lead={withdrawals.length > 0 ? undefined : t('withdraw.none')}>
        <ItemList>
          {withdrawals.map((withdrawal) => (
            <WithdrawalItem key={withdrawal.id} withdrawal={withdrawal} />
          ))}
        </ItemList>
      </Card>
    </CardPair>
  );
}

export function WithdrawPage(): ReactNode {
  return (
    <MemberCentre>
      <Withdrawals />
    </MemberCentre>
  );
}
