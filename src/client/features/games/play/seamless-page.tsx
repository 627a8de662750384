import { useSuspenseQuery } from '@tanstack/react-query';
import { LockKeyhole, Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import { ApiError } from '../../../../shared/api/api-error';
import type { Output } from '../../../../shared/api/endpoints';
import { DEMO_GATE, PLAY_GATE } from '../../../../shared/games/gates';
import { useRuntime, useSiteState } from '../../../runtime/runtime';
import { useGates } from '../../../runtime/use-gates';
import { usePageQuery } from '../../../runtime/use-page-query';
import { MessagePanel } from '../../../ui/message-panel';
import { PageSkeleton } from '../../../ui/page-skeleton';
import { Section } from '../../../ui/section';
import { useWording } from '../../../ui/use-wording';
import { GameGrid, GameTiles } from '../game-tile';
import { GameFrame, GameWindow } from './game-frame';
import { NoSuchGame } from './no-such-game';
import { StartButtons } from './start-buttons';
import { UnlessBarred } from '../../../runtime/protection/unless-barred';

/** Asked afresh for each visit, and not during one: the wallet itself stops a game that has closed. */
function useDetails(gameCode: string): Output<'gameDetails'> | null {
  const { api } = useRuntime();
  const orNothing = (error: Error): null => {
    if (error instanceof ApiError && error.errorCode === 'game_not_found') return null;
    throw error;
  };
  return useSuspenseQuery({
    queryKey: ['launch', gameCode],
    queryFn: () => api('gameDetails', { gameCode }).catch(orNothing),
    staleTime: 'static',
    gcTime: 0,
  }).data;
}

function Launch({ gameCode, params }: { gameCode: string; params: URLSearchParams }): ReactNode {
  const t = useWording();
  const { isOpen } = useGates();
  const isTrial = useSiteState((state) => state.viewer.audience === 'trial');
  const details = useDetails(gameCode);
  if (!details) return <NoSuchGame />;
  const { game, suggestions } = details;
  if (game.maintenance) {
    return (
      <>
        <MessagePanel
          compact
          heading="h1"
          icon={Wrench}
          title={game.name}
          message={t('games.maintenanceText')}
        />
        <Section title={t('games.instead')}>
          <GameGrid>
            <GameTiles games={suggestions} />
          </GameGrid>
        </Section>
      </>
    );
  }
  const demo = params.has('demo');
  // Someone who asked for a demo is never put into a game for money without choosing it.
  if (demo ? !isOpen(DEMO_GATE) || !game.demo : !isOpen(PLAY_GATE)) {
    const forMoney = isTrial ? 'in_need_true_account' : 'games.signInToPlay';
    return (
      <MessagePanel
        heading="h1"
        icon={LockKeyhole}
        title={game.name}
        message={t(demo ? 'games.noDemo' : forMoney)}
      >
        <StartButtons game={game} />
      </MessagePanel>
    );
  }
  const Game = params.has('window') ? GameWindow : GameFrame;
  const playing = <Game game={game} demo={demo} />;
  if (!isOpen(PLAY_GATE)) return playing;
  return (
    <UnlessBarred act={demo ? 'demo' : 'launch'} heading="h1">
      {playing}
    </UnlessBarred>
  );
}

export function SeamlessPage(): ReactNode {
  const [params] = usePageQuery();
  const gameCode = params.get('gameCode')?.slice(0, 255).trim();
  if (!useSiteState((state) => state.sessionKnown && !state.member?.forcedChange)) return <PageSkeleton />;
  return gameCode ? <Launch key={gameCode} gameCode={gameCode} params={params} /> : <NoSuchGame />;
}
