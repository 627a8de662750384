import type { ReactNode } from 'react';
import { TargetLink } from '@/client/runtime/target-link';
import { useApi } from '@/client/runtime/use-api';
import { useGates } from '@/client/runtime/use-gates';
import { Button } from '@/client/ui/button';
import { useWording } from '@/client/ui/use-wording';

/** To the reward centre. A guest, or a promotion that pays nothing, goes to the promotions page. */
export function PromotionButton({ id, onClick }: { id: string; onClick?: () => void }): ReactNode {
  const t = useWording();
  const pays = useApi('promotions', {}).some((each) => each.id === id && each.kind);
  const inCentre = { link: `/member/rewards#${id}` };
  const to = useGates().canReach(inCentre) && pays ? inCentre : { link: `/promotions#${id}` };
  return (
    <Button as={TargetLink} to={to} onClick={onClick}>
      {t('announcements.go')}
    </Button>
  );
}
