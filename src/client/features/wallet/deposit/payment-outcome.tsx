import type { ReactNode } from 'react';
import { useMoney } from '@/client/runtime/money';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useMemberApi } from '@/client/runtime/use-api';
import { usePageQuery } from '@/client/runtime/use-page-query';
import { Callout } from '@/client/ui/callout';

const TONES = { paid: 'success', failed: 'danger', waiting: 'info' } as const;

/** How the payment went that the member has come back from. The address says only which one, never how. */
export function PaymentOutcome(): ReactNode {
  const t = useAccountWording();
  const { text } = useMoney();
  const id = usePageQuery()[0].get('deposit');
  const deposit = useMemberApi('deposits', {}).find((each) => each.id === id);
  if (!deposit || deposit.status === 'cancelled') return null;
  const { status, amount, reason } = deposit;
  const outcome = status === 'paid' || status === 'failed' ? status : 'waiting';
  return (
    <Callout tone={TONES[outcome]}>
      <p>{t(`deposit.outcome.${outcome}`, { 0: text(amount) })}</p>
      {reason && <p dir="auto">{reason}</p>}
    </Callout>
  );
}
