import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { TargetLink } from '@/client/runtime/target-link';
import { useGates } from '@/client/runtime/use-gates';
import { Button } from '@/client/ui/button';
import { useWording } from '@/client/ui/use-wording';
import type { Game } from '@/shared/features/games/endpoints/lobby';
import { DEMO_GATE } from '@/shared/features/games/gates';
import { useStart } from '../use-start';

export function StartButtons({ game }: { game: Game }): ReactNode {
  const t = useWording();
  const start = useStart();
  return (
    <>
      <Button as={TargetLink} to={start(game)}>
        <Play size={18} className="mirrored" />
        {t('games.play')}
      </Button>
      {useGates().isOpen(DEMO_GATE) && game.demo && (
        <Button as={TargetLink} to={start(game, true)} $tone="quiet">
          {t('games.tryDemo')}
        </Button>
      )}
    </>
  );
}
