import { Compass } from 'lucide-react';
import type { ReactNode } from 'react';
import { SupportCode } from '@/client/runtime/support-code';
import { TargetLink } from '@/client/runtime/target-link';
import { Button } from '@/client/ui/button';
import { MessagePanel } from '@/client/ui/message-panel';
import { useWording } from '@/client/ui/use-wording';

export function NotFoundPage(): ReactNode {
  const t = useWording();
  return (
    <MessagePanel
      heading="h1"
      icon={Compass}
      title={t('notFound.title')}
      message={t('notFound.text')}
      footer={<SupportCode />}
    >
      <Button as={TargetLink} to={{ link: '/' }}>
        {t('notFound.action')}
      </Button>
    </MessagePanel>
  );
}
