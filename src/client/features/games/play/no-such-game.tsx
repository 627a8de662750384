import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { TargetLink } from '@/client/runtime/target-link';
import { Button } from '@/client/ui/button';
import { MessagePanel } from '@/client/ui/message-panel';
import { useWording } from '@/client/ui/use-wording';
import { CATEGORIES } from '@/shared/features/games/categories';

export function NoSuchGame(): ReactNode {
  const t = useWording();
  return (
    <MessagePanel heading="h1" icon={SearchX} title={t('games.noneTitle')} message={t('notFound.text')}>
      <Button as={TargetLink} to={{ link: CATEGORIES.HOT.path }}>
        {t('category.HOT')}
      </Button>
    </MessagePanel>
  );
}
