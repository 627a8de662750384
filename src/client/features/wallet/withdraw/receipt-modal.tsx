import { useSuspenseQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import type { Withdrawal } from '../../../../shared/api/money-parts';
import { allows } from '../../../../shared/lifecycles/withdrawal-machine';
import { FailureNote } from '../../../runtime/forms/account-form';
import { useAction } from '../../../runtime/forms/use-action';
import type { ModalProps } from '../../../runtime/manifest';
import { Amount } from '../../../runtime/money';
import { useRuntime } from '../../../runtime/runtime';
import { refreshMember } from '../../../runtime/session';
import { useAccountWording } from '../../../runtime/use-account-wording';
import { useMemberQuery } from '../../../runtime/use-api';
import { BusyButton } from '../../../ui/busy-button';
import { Button, TextButton } from '../../../ui/button';
import { Dialog } from '../../../ui/dialog';
import { BigFigure } from '../../../ui/figures';
import { ItemList } from '../../../ui/item-list';
import { Muted, Stack } from '../../../ui/layout';
import { color, radius, text } from '../../../ui/tokens';
import { Countdown } from '../../../runtime/countdown';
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
