import { type ReactNode, useState } from 'react';
import { AccountForm } from '@/client/runtime/forms/account-form';
import { Field } from '@/client/runtime/forms/field';
import { withRequestKey } from '@/client/runtime/forms/request-key';
import { amountOf, useAmountHint } from '@/client/runtime/forms/typed-amount';
import { useForm } from '@/client/runtime/forms/use-form';
import { useUnknownOutcomeError } from '@/client/runtime/forms/use-paying-call';
import type { ModalProps } from '@/client/runtime/manifest';
import { Amount, useMoney } from '@/client/runtime/money';
import { useRuntime } from '@/client/runtime/runtime';
import { refreshMember } from '@/client/runtime/session';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useMemberApi } from '@/client/runtime/use-api';
import { TextButton } from '@/client/ui/button';
import { Dialog } from '@/client/ui/dialog';
import { Figure, FigureTiles } from '@/client/ui/figures';
import { Muted, Stack } from '@/client/ui/layout';
import { Tabs } from '@/client/ui/tabs';
import { toMinor } from '@/shared/money/amount';
import { unlimitedTerms } from '@/shared/money/terms';
import { MoneyAtStudios } from './money-at-studios';

const DIRECTIONS = ['in', 'out'] as const;

export function GameWalletModal({ vassalage, vendorName, onClose }: ModalProps<'gameWallet'>): ReactNode {
  const t = useAccountWording();
  const runtime = useRuntime();
  const explained = useUnknownOutcomeError();
  const money = useMoney();
  const { currency, numbers, text } = money;
  const [direction, setDirection] = useState<(typeof DIRECTIONS)[number]>('in');
  const { available, wallets } = useMemberApi('gameWallets', {});
  const { balance } = wallets.find(
    (wallet) => wallet.vassalage === vassalage || wallet.vendorName === vendorName,
  ) ?? { balance: '0' };
  const form = useForm({
    async send(values) {
      const input = {
        vassalage,
        direction,
        amount: amountOf(values, 'amount', money, unlimitedTerms(currency)),
      };
      const { member, showToast } = runtime.store.getState();
      const { status } = await withRequestKey([member?.id, input], (key) =>
        runtime.api('walletTransfer', input, key),
      )
        .catch((error: unknown) => {
          throw explained(error);
        })
        .finally(() => void refreshMember(runtime));
      showToast(t(`gameWallet.${status}`, { 0: text(input.amount) }));
      onClose();
    },
  });
  const understood = useAmountHint();
  // Whole minor units, written as the field reads them.
  const [whole = '0', fraction = ''] = ((direction === 'in' ? available : balance) ?? '0').split('.');
  const all = fraction && currency.decimals ? `${whole}.${fraction.slice(0, currency.decimals)}` : whole;
  return (
    <Dialog title={t('gameWallet.move')} onClose={onClose}>
      <Stack>
        <Muted>{t('gameWallet.about', { 0: vendorName })}</Muted>
        <FigureTiles>
          <Figure label={t('gameWallet.main')}>
            <Amount value={available} />
          </Figure>
          <Figure label={vendorName}>
            {balance === undefined ? t('gameWallet.unknown') : <Amount value={balance} />}
          </Figure>
        </FigureTiles>
        {/* Only while this studio has none, so that a recall does not empty the game that is open. */}
        {Number(balance) === 0 && <MoneyAtStudios />}
        <Tabs
          options={DIRECTIONS}
          value={direction}
          labelOf={(each) => t(`gameWallet.${each}`)}
          onChange={setDirection}
        >
          <AccountForm form={form} action={t('gameWallet.send')}>
            <Field
              name="amount"
              hint={understood(form.values.amount)}
              after={
                Boolean(toMinor(all, currency.decimals)) && (
                  <TextButton
                    type="button"
                    style={{ paddingInline: 12 }}
                    onClick={() => form.change('amount', all.replace('.', numbers.point))}
                  >
                    {t('common.all')}
                  </TextButton>
                )
              }
            />
          </AccountForm>
        </Tabs>
      </Stack>
    </Dialog>
  );
}
