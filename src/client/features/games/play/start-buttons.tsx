import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Game } from '../../../../shared/api/games';
import { DEMO_GATE } from '../../../../shared/games/gates';
import { TargetLink } from '../../../runtime/target-link';
import { useGates } from '../../../runtime/use-gates';
import { Button } from '../../../ui/button';
import { useWording } from '../../../ui/use-wording';
import { useStart } from '../../../runtime/use-start';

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
