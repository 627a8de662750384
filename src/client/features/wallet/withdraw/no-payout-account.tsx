import { Landmark } from 'lucide-react';
import type { ReactNode } from 'react';
import { TargetLink } from '@/client/runtime/target-link';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { Button } from '@/client/ui/button';
import { MessagePanel } from '@/client/ui/message-panel';

export function NoPayoutAccount(): ReactNode {
  const t = useAccountWording();
  return (
    <MessagePanel compact icon={Landmark} title={t('wallet.payoutAccounts')} message={t('payout.none')}>
      <Button as={TargetLink} to={{ modal: 'addPayoutAccount' }}>
        {t('payout.add')}
      </Button>
    </MessagePanel>
  );
}
