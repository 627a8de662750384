import { useSuspenseQuery } from '@tanstack/react-query';
import { LockKeyhole, type LucideIcon, MapPinOff, Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { refusalValue } from '@/client/runtime/forms/failure';
import { Guard } from '@/client/runtime/guard';
import { useRuntime, useSiteState } from '@/client/runtime/runtime';
import { useGates } from '@/client/runtime/use-gates';
import { usePageQuery } from '@/client/runtime/use-page-query';
import { MessagePanel } from '@/client/ui/message-panel';
import { PageSkeleton } from '@/client/ui/page-skeleton';
import { Section } from '@/client/ui/section';
import { useWording } from '@/client/ui/use-wording';
import { ApiError } from '@/shared/api/api-error';
import type { Output } from '@/shared/api/endpoints';
import type { Game } from '@/shared/features/games/endpoints/lobby';
import { PLAY_GATE } from '@/shared/features/games/gates';
import { GameGrid, GameTiles } from '../game-tile';
import { GameFrame, GameWindow } from './game-frame';
import { NoSuchGame } from './no-such-game';
import { StartButtons } from './start-buttons';
import { useDemoRefusal } from './use-demo-refusal';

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

interface Closure {
  message: string;
  suggestions: readonly Game[];
}

function Closed({ game, icon, message, suggestions }: Closure & { game: Game; icon: LucideIcon }): ReactNode {
  const t = useWording();
  return (
    <>
      <MessagePanel compact heading="h1" icon={icon} title={game.name} message={message} />
      {suggestions.length > 0 && (
        <Section title={t('games.instead')}>
          <GameGrid>
            <GameTiles games={suggestions} />
          </GameGrid>
        </Section>
      )}
    </>
  );
}

/** One launch for each visit. Asking again would reload the game in the middle of a round. */
function useLaunch({ gameCode }: Game, demo: boolean): { url: string } | Closure {
  const { api } = useRuntime();
  const orBlocked = (error: Error): Closure => {
    const blocked = refusalValue(error, 'game_region_blocked');
    if (!blocked) throw error;
    return { message: error.message, suggestions: (blocked.suggestions ?? []) as Game[] };
  };
  return useSuspenseQuery({
    queryKey: ['launch', useLocation().key, useSiteState((state) => state.member?.id), gameCode, demo],
    queryFn: () => api(demo ? 'launchDemo' : 'launchGame', { gameCode }).catch(orBlocked),
    staleTime: 'static',
    gcTime: 0,
  }).data;
}

function Playing({ game, demo, inWindow }: { game: Game; demo: boolean; inWindow: boolean }): ReactNode {
  const launch = useLaunch(game, demo);
  if (!('url' in launch)) return <Closed game={game} icon={MapPinOff} {...launch} />;
  const Stage = inWindow ? GameWindow : GameFrame;
  return <Stage game={game} demo={demo} url={launch.url} />;
}

function PlayIfAllowed({ game, params }: { game: Game; params: URLSearchParams }): ReactNode {
  const t = useWording();
  const mayPlay = useGates().isOpen(PLAY_GATE);
  const isTrial = useSiteState((state) => state.viewer.audience === 'trial');
  const noDemo = useDemoRefusal(game);
  const noPlay = isTrial ? 'in_need_true_account' : 'games.signInToPlay';
  const demo = params.has('demo');
  // Someone who asked for a demo is never put into a game for money without choosing it.
  const refusal = demo ? noDemo : !mayPlay && noPlay;
  if (refusal) {
    return (
      <MessagePanel heading="h1" icon={LockKeyhole} title={game.name} message={t(refusal)}>
        <StartButtons game={game} />
      </MessagePanel>
    );
  }
  const playing = <Playing game={game} demo={demo} inWindow={params.has('window')} />;
  if (!mayPlay) return playing;
  return (
    <Guard name="unlessBarred" act={demo ? 'demo' : 'launch'} heading="h1">
      {playing}
    </Guard>
  );
}

function Launch({ gameCode, params }: { gameCode: string; params: URLSearchParams }): ReactNode {
  const t = useWording();
  const details = useDetails(gameCode);
  if (!details) return <NoSuchGame />;
  const { game, suggestions } = details;
  if (!game.maintenance) return <PlayIfAllowed game={game} params={params} />;
  return <Closed game={game} icon={Wrench} message={t('games.maintenanceText')} suggestions={suggestions} />;
}

export function SeamlessPage(): ReactNode {
  const [params] = usePageQuery();
  const gameCode = params.get('gameCode')?.slice(0, 255).trim();
  if (!useSiteState((state) => state.sessionKnown && !state.member?.forcedChange)) return <PageSkeleton />;
  return gameCode ? <Launch key={gameCode} gameCode={gameCode} params={params} /> : <NoSuchGame />;
}
