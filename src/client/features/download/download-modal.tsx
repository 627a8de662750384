import type { ReactNode } from 'react';
import type { ModalProps } from '../../runtime/manifest';
import { Dialog } from '../../ui/dialog';
import { Muted, Stack } from '../../ui/layout';
import { useWording } from '../../ui/use-wording';
import { AppLinks } from './app-links';
import { TargetLink } from '../../runtime/target-link';
import { TextButton } from '../../ui/button';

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
