import type { ReactNode } from 'react';
import type { ModalProps } from '@/client/runtime/manifest';
import { TargetLink } from '@/client/runtime/target-link';
import { useGates } from '@/client/runtime/use-gates';
import { Button } from '@/client/ui/button';
import { Dialog } from '@/client/ui/dialog';
import { Stack } from '@/client/ui/layout';
import { useWording } from '@/client/ui/use-wording';

const REGISTER = { modal: 'register' } as const;

export function TrialNoticeModal({ onClose }: ModalProps<'trialNotice'>): ReactNode {
  const t = useWording();
  return (
    <Dialog title={t('centre.trialTitle')} onClose={onClose}>
      <Stack $gap={12}>
        <p>{t('in_need_true_account')}</p>
        <Button onClick={onClose}>{t('in_increase_submit')}</Button>
        {useGates().canReach(REGISTER) && (
          <Button as={TargetLink} to={REGISTER} $tone="quiet">
            {t('account.register')}
          </Button>
        )}
      </Stack>
    </Dialog>
  );
}
