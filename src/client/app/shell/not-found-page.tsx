import { Compass } from 'lucide-react';
import type { ReactNode } from 'react';
import { SupportCode } from '../../runtime/support-code';
import { TargetLink } from '../../runtime/target-link';
import { Button } from '../../ui/button';
import { MessagePanel } from '../../ui/message-panel';
import { useWording } from '../../ui/use-wording';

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
