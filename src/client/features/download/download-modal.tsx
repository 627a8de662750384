import type { ReactNode } from 'react';
import type { ModalProps } from '@/client/runtime/manifest';
import { TargetLink } from '@/client/runtime/target-link';
import { TextButton } from '@/client/ui/button';
import { Dialog } from '@/client/ui/dialog';
import { Muted, Stack } from '@/client/ui/layout';
import { useWording } from '@/client/ui/use-wording';
import { AppLinks } from './app-links';

export function DownloadModal({ onClose }: ModalProps<'download'>): ReactNode {
  const t = useWording();
  return (
    <Dialog title={t('download.title')} onClose={onClose}>
      <Stack>
        <Muted>{t('download.text')}</Muted>
        <AppLinks qrSize={180} />
        <TextButton as={TargetLink} to={{ link: '/down#guides' }} style={{ justifySelf: 'center' }}>
          {t('download.guides')}
        </TextButton>
      </Stack>
    </Dialog>
  );
}
