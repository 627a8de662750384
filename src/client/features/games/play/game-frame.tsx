import { useQuery, useSuspenseQuery } from '@tanstack/react-query';
import { ArrowLeft, ArrowLeftRight, ExternalLink, Maximize } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useRef } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { styled } from 'styled-components';
import type { Game } from '../../../../shared/api/games';
import { CATEGORIES } from '../../../../shared/games/categories';
import { useRuntime, useSiteState } from '../../../runtime/runtime';
import { TargetLink } from '../../../runtime/target-link';
import { useMemberQuery } from '../../../runtime/use-api';
import { useGates } from '../../../runtime/use-gates';
import { Badge, Button, IconButton } from '../../../ui/button';
import { oneLine, panel, visuallyHidden } from '../../../ui/layout';
import { PageSkeleton } from '../../../ui/page-skeleton';
import { color, from, radius, space, text } from '../../../ui/tokens';
import { useWording } from '../../../ui/use-wording';
import { gamePath } from '../../../runtime/use-start';

const Stage = styled.div`
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  block-size: max(460px, 100dvh - 188px);
  background: ${color.surface};
  iframe {
    inline-size: 100%;
    block-size: 100%;
    border: 0;
    background: ${color.deep};
  }
  ${from.tablet} {
    ${panel}
    block-size: max(560px, 100dvh - 190px);
    margin: 16px ${space.gutter} 0;
    overflow: hidden;
  }
`;

const Bar = styled.div`
  display: flex;
  align-items: center;
  gap: 4px;
  padding: 4px 6px;
  h1 {
    ${oneLine}
    font-size: ${text.body};
  }
  > span {
    flex: 1;
    padding-inline-start: 6px;
  }
  ${Button} {
    padding-inline: 13px;
    border-radius: ${radius.control};
    font-size: ${text.small};
    @media (max-width: 639px) {
      span {
        ${visuallyHidden}
      }
    }
  }
`;

/** Under a transfer wallet. It opens by itself if the vendor's wallet is empty, since nothing can be played until then. */
function WalletButton({ game }: { game: Game }): ReactNode {
  const t = useWording();
  const openModal = useSiteState((state) => state.openModal);
  const { data, isFetchedAfterMount } = useQuery(useMemberQuery('gameWallets', {}));
  const offer = useEffectEvent(() => {
    const wallet = data?.wallets.find(({ vassalage }) => vassalage === game.vassalage);
    if (data && (!wallet || Number(wallet.balance) === 0)) openModal({ modal: 'gameWallet', props: game });
  });
  useEffect(() => void (isFetchedAfterMount && offer()), [isFetchedAfterMount]);
  return (
    <Button as={TargetLink} to={{ modal: 'gameWallet', props: game }} $tone="quiet">
      <ArrowLeftRight size={18} />
      <span>{t('gameWallet.move')}</span>
    </Button>
  );
}

/** One launch for each visit. Asking again would reload the game in the middle of a round. */
function useLaunchUrl({ gameCode }: Game, demo: boolean): string {
  const { api } = useRuntime();
  return useSuspenseQuery({
    queryKey: ['launch', useLocation().key, useSiteState((state) => state.member?.id), gameCode, demo],
    queryFn: () => api(demo ? 'launchDemo' : 'launchGame', { gameCode }),
    staleTime: 'static',
    gcTime: 0,
  }).data.url;
}

/** For a window of its own, which goes on to the vendor. */
export function GameWindow({ game, demo }: { game: Game; demo: boolean }): ReactNode {
  const url = useLaunchUrl(game, demo);
  useEffect(() => location.replace(url), [url]);
  return <PageSkeleton />;
}

export function GameFrame({ game, demo }: { game: Game; demo: boolean }): ReactNode {
  const t = useWording();
  const url = useLaunchUrl(game, demo);
  const navigate = useNavigate();
  const cameFromSite = useLocation().key !== 'default';
  const frame = useRef<HTMLIFrameElement>(null);
  return (
    <Stage>
      <Bar>
        <IconButton
          aria-label={t('games.leave')}
          onClick={() => void (cameFromSite ? navigate(-1) : navigate(CATEGORIES[game.gameType].path))}
        >
          <ArrowLeft size={20} className="mirrored" />
        </IconButton>
        <h1>{game.name}</h1>
        <span>{demo && <Badge>{t('games.demo')}</Badge>}</span>
        {useGates().canReach({ modal: 'gameWallet' }) && !demo && <WalletButton game={game} />}
        <IconButton
          as={TargetLink}
          to={{ link: `${gamePath(game, demo)}&window=1`, inWindow: true }}
          aria-label={t('games.newWindow')}
        >
          <ExternalLink size={18} />
        </IconButton>
        {document.fullscreenEnabled && (
          <IconButton
            aria-label={t('games.fullScreen')}
            onClick={() => void frame.current?.requestFullscreen()}
          >
            <Maximize size={18} />
          </IconButton>
        )}
      </Bar>
      {/* Keyed, since a frame whose address changes adds to the history. */}
      <iframe
        key={url}
        ref={frame}
        src={url}
        title={game.name}
        allow="autoplay; fullscreen"
        sandbox="allow-forms allow-modals allow-orientation-lock allow-popups allow-same-origin allow-scripts allow-top-navigation-by-user-activation"
      />
    </Stage>
  );
}
