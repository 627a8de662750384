import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { AccountForm, useCurrentForm } from '@/client/runtime/forms/account-form';
import { CopyField } from '@/client/runtime/forms/copy-field';
import { Guard } from '@/client/runtime/guard';
import { MemberCentre } from '@/client/runtime/member-centre';
import { Amount, useMoney } from '@/client/runtime/money';
import { useRuntime } from '@/client/runtime/runtime';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useMemberQuery, useSite } from '@/client/runtime/use-api';
import { Button, Chip } from '@/client/ui/button';
import { Card, CardPair } from '@/client/ui/card';
import { Choices } from '@/client/ui/choices';
import { Dialog } from '@/client/ui/dialog';
import { Muted, Row, Stack } from '@/client/ui/layout';
import type { Deposit } from '@/shared/features/wallet/endpoints/parts';
import { toMajor } from '@/shared/money/amount';
import { roundAmountMinor } from '@/shared/money/terms';
import { AmountField, useTerms } from '../amount-field';
import { useMoneyForm } from '../use-money-form';
import { DepositRoom, useDepositRoom } from './deposit-room';
import { PaymentOutcome } from './payment-outcome';
import { METHOD_ICONS, RecentDeposits } from './recent-deposits';

type Pay = (deposit: Deposit) => void;

/** Small multiples of the minimum, within the member's limits. None is chosen for the member. */
function Suggestions(): ReactNode {
  const t = useAccountWording();
  const { change } = useCurrentForm();
  const terms = useTerms('deposit');
  const { maxMinor, currency } = terms;
  const room = Number(useDepositRoom() ?? Infinity);
  const unit = 10n ** BigInt(currency.decimals);
  const base = roundAmountMinor(terms) / unit;
  return (
    <Row role="group" aria-label={t('amount.suggestions')} style={{ gap: 8 }}>
      {[base, base * 2n, base * 5n, base * 10n]
        .filter((whole) => whole * unit <= maxMinor && Number(whole) <= room)
        .map((whole) => (
          <Chip key={whole} type="button" onClick={() => change('amount', String(whole))}>
            <Amount value={toMajor(whole * unit, currency.decimals)} />
          </Chip>
        ))}
    </Row>
  );
}

function DepositForm({ onMade }: { onMade: Pay }): ReactNode {
  const t = useAccountWording();
  const { api, store } = useRuntime();
  const { hasCashier, hasBankTransfer } = useSite().settings;
  const [method, setMethod] = useState<Deposit['method']>(hasCashier ? 'cashier' : 'bank');
  const form = useMoneyForm('deposit', { method }, (input, key) =>
    api('deposit', input, key).then((deposit) => {
      // A request that is sent again is answered with its deposit, which may have been paid or cancelled since.
      if (deposit.paymentUrl ?? deposit.bank) onMade(deposit);
      else store.getState().showToast(t(deposit.blocked ? 'deposit.blocked' : 'amount.alreadyDone'));
    }),
  );
  const options = (['cashier', 'bank'] as const).map((value) => ({
    value,
    icon: METHOD_ICONS[value],
    title: t(`deposit.method.${value}`),
    note: t(`deposit.about.${value}`),
  }));
  return (
    <Card title={t('deposit.title')}>
      <Guard name="unlessBarred" act="deposit">
        <AccountForm form={form} action={t(`deposit.go.${method}`)}>
          {hasCashier && hasBankTransfer && (
            <Choices
              name="method"
              label={t('deposit.method')}
              options={options}
              value={method}
              onChange={setMethod}
            />
          )}
          <AmountField operation="deposit">
            <Suggestions />
          </AmountField>
        </AccountForm>
      </Guard>
      <DepositRoom />
    </Card>
  );
}

function BankDetails({
  deposit: { id, amount, reference, bank, payByStr },
  onClose,
}: {
  deposit: Deposit;
  onClose: () => void;
}): ReactNode {
  const t = useAccountWording();
  const { text } = useMoney();
  // A limit that is set in another tab takes the details away here.
  const { data: latest } = useQuery(useMemberQuery('deposits', {}));
  if (latest?.some((each) => each.id === id && !each.bank)) return null;
  return (
    <Dialog title={t('deposit.method.bank')} onClose={onClose}>
      <Stack $gap={12}>
        <p>{t('deposit.instructions', { 0: text(amount) })}</p>
        {(['bankName', 'accountName', 'accountNumber'] as const).map((name) => (
          <CopyField key={name} label={t(`field.${name}`)} value={bank?.[name] ?? ''} />
        ))}
        <CopyField label={t('history.reference')} value={reference} />
        {payByStr && <Muted>{t('deposit.payBy', { 0: payByStr })}</Muted>}
        <Button onClick={onClose}>{t('in_increase_submit')}</Button>
      </Stack>
    </Dialog>
  );
}

export function DepositPage(): ReactNode {
  const navigate = useNavigate();
  const [byBank, setByBank] = useState<Deposit>();
  const pay: Pay = (deposit) => {
    if (!deposit.paymentUrl) return setByBank(deposit);
    const url = new URL(deposit.paymentUrl, location.origin);
    if (url.origin === location.origin && url.pathname === '/cashier')
      void navigate(url.pathname + url.search);
    else location.assign(url);
  };
  return (
    <MemberCentre>
      <PaymentOutcome />
      <CardPair>
        <DepositForm onMade={pay} />
        <RecentDeposits onPay={pay} />
      </CardPair>
      {byBank?.bank && <BankDetails deposit={byBank} onClose={() => setByBank(undefined)} />}
    </MemberCentre>
  );
}
