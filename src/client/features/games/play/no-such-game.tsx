import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { CATEGORIES } from '../../../../shared/games/categories';
import { TargetLink } from '../../../runtime/target-link';
import { Button } from '../../../ui/button';
import { MessagePanel } from '../../../ui/message-panel';
import { useWording } from '../../../ui/use-wording';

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
