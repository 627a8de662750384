import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Slots } from '@/client/runtime/manifest';
import { TargetLink } from '@/client/runtime/target-link';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useMemberApi } from '@/client/runtime/use-api';
import { Button } from '@/client/ui/button';
import { MessagePanel } from '@/client/ui/message-panel';

/** Shows a form that needs the payment password, or else the way to set one. */
export function IfPaymentPassword({ children }: Slots['ifPaymentPassword']): ReactNode {
  const t = useAccountWording();
  if (useMemberApi('security', {}).hasPaymentPassword) return children;
  return (
    <MessagePanel compact icon={KeyRound} title={t('paying.title')} message={t('paying.text')}>
      <Button as={TargetLink} to={{ modal: 'paymentPassword' }}>
        {t('security.setUp')}
      </Button>
    </MessagePanel>
  );
}
