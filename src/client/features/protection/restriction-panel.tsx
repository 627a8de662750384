import { CirclePause } from 'lucide-react';
import type { ReactNode } from 'react';
import { TargetLink } from '@/client/runtime/target-link';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { Button } from '@/client/ui/button';
import { MessagePanel } from '@/client/ui/message-panel';
import type { Restriction } from '@/shared/features/protection/endpoints/member';

export function RestrictionPanel({
  restriction: { kind, endDateStr },
  heading,
}: {
  restriction: Restriction;
  heading?: 'h1';
}): ReactNode {
  const t = useAccountWording();
  return (
    <MessagePanel
      compact={!heading}
      heading={heading}
      icon={CirclePause}
      title={t(`restriction.${kind}`)}
      message={t('restriction.text')}
      detail={endDateStr && <strong>{t('restriction.until', { 0: endDateStr })}</strong>}
    >
      <Button as={TargetLink} to={{ link: '/member/withdraw' }}>
        {t('wallet.withdraw')}
      </Button>
      <Button as={TargetLink} to={{ link: '/help#responsible-gaming' }} $tone="quiet">
        {t('restriction.help')}
      </Button>
    </MessagePanel>
  );
}
