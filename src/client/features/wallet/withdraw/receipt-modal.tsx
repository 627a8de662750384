import { useSuspenseQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { Countdown } from '@/client/runtime/countdown';
import { FailureNote } from '@/client/runtime/forms/account-form';
import { useAction } from '@/client/runtime/forms/use-action';
import type { ModalProps } from '@/client/runtime/manifest';
import { Amount } from '@/client/runtime/money';
import { useRuntime } from '@/client/runtime/runtime';
import { refreshMember } from '@/client/runtime/session';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useMemberQuery } from '@/client/runtime/use-api';
import { BusyButton } from '@/client/ui/busy-button';
import { Button, TextButton } from '@/client/ui/button';
import { Dialog } from '@/client/ui/dialog';
import { BigFigure } from '@/client/ui/figures';
import { ItemList } from '@/client/ui/item-list';
import { Muted, Stack } from '@/client/ui/layout';
import { color, radius, text } from '@/client/ui/tokens';
import type { Withdrawal } from '@/shared/features/wallet/endpoints/parts';
import { allows } from '@/shared/features/wallet/withdrawal-machine';
import { DisputeForm } from './dispute-form';
import { WithdrawalItem } from './withdrawal-item';

const Payment = styled(Stack)`
  padding: 20px 16px;
  border-radius: min(${radius.card}, 14px);
  background: ${color.raised};
  text-align: center;
  > :last-child {
    margin-block-start: 10px;
    padding-block-start: 12px;
    border-block-start: 1px solid ${color.line};
    font-size: ${text.small};
  }
`;

interface PromptProps {
  withdrawal: Withdrawal;
  readAtMs: number;
  onAnswered: (message: string) => void;
  onClose: () => void;
}

function Prompt({ withdrawal, readAtMs, onAnswered, onClose }: PromptProps): ReactNode {
  const t = useAccountWording();
  const { api } = useRuntime();
  const [isDisputing, setDisputing] = useState(false);
  const { id, sent, payTo, status, secondsLeft = 0 } = withdrawal;
  const confirm = useAction(() => api('confirmReceipt', { id }).then(() => onAnswered(t('receipt.thanks'))));
  const paused = status === 'paused';
  const countdown = (
    <p>
      {t(paused ? 'receipt.paused' : 'receipt.countdown')}{' '}
      <Countdown seconds={secondsLeft} fromMs={readAtMs} paused={paused} />
    </p>
  );
  if (isDisputing)
    return (
      <DisputeForm
        withdrawal={withdrawal}
        onSent={() => onAnswered(t('receipt.reported'))}
        onBack={() => setDisputing(false)}
      />
    );
  return (
    <Stack $gap={10}>
      <Payment $gap={2}>
        <BigFigure>
          <Amount value={sent} />
        </BigFigure>
        <Muted>
          {t('receipt.sent', { 0: `\u2068${payTo.bankName} \u2066${payTo.accountNumber}\u2069\u2069` })}
        </Muted>
        {countdown}
      </Payment>
      <Muted style={{ textAlign: 'center' }}>{t('receipt.final')}</Muted>
      <FailureNote failure={confirm.failure} />
      <BusyButton busy={confirm.busy} onClick={() => confirm.run()}>
        {t('receipt.yes')}
      </BusyButton>
      <Button $tone="quiet" onClick={() => setDisputing(true)}>
        {t('receipt.no')}
      </Button>
      <TextButton style={{ justifySelf: 'center' }} onClick={onClose}>
        {t('receipt.later')}
      </TextButton>
    </Stack>
  );
}

export function ReceiptModal({ id, onClose }: ModalProps<'receipt'>): ReactNode {
  const t = useAccountWording();
  const runtime = useRuntime();
  const { data, dataUpdatedAt } = useSuspenseQuery(useMemberQuery('withdrawals', {}));
  const withdrawal = data.find((each) => each.id === id);
  const onAnswered = (message: string): void => {
    onClose();
    runtime.store.getState().showToast(message);
    void refreshMember(runtime);
  };
  return (
    <Dialog title={t('receipt.title')} onClose={onClose}>
      {withdrawal && allows(withdrawal.status, 'received') ? (
        <Prompt withdrawal={withdrawal} readAtMs={dataUpdatedAt} onAnswered={onAnswered} onClose={onClose} />
      ) : (
        <Stack>
          {/* The time ran out, or it was answered elsewhere, while this was open. */}
          <ItemList>{withdrawal && <WithdrawalItem withdrawal={withdrawal} />}</ItemList>
          <Button onClick={onClose}>{t('in_increase_submit')}</Button>
        </Stack>
      )}
    </Dialog>
  );
}
