import { useQuery } from '@tanstack/react-query';
import { ArrowLeft, ArrowLeftRight, ExternalLink, HeartHandshake, Maximize } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useRef } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { styled } from 'styled-components';
import { useSiteState } from '@/client/runtime/runtime';
import { TargetLink } from '@/client/runtime/target-link';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useMemberApi, useMemberQuery } from '@/client/runtime/use-api';
import { useGates } from '@/client/runtime/use-gates';
import { Badge, Button, IconButton } from '@/client/ui/button';
import { oneLine, visuallyHidden } from '@/client/ui/layout';
import { MessagePanel } from '@/client/ui/message-panel';
import { PageSkeleton } from '@/client/ui/page-skeleton';
import { radius, text } from '@/client/ui/tokens';
import { useWording } from '@/client/ui/use-wording';
import { CATEGORIES } from '@/shared/features/games/categories';
import type { Game } from '@/shared/features/games/endpoints/lobby';
import { gamePath } from '@/shared/features/games/start-target';
import { SIDEWAYS, Stage } from './stage';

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
  ${SIDEWAYS} {
    flex-direction: column;
    gap: 0;
    padding: 4px;
    overflow-y: auto;
    h1,
    ${Button} span {
      ${visuallyHidden}
    }
    > span {
      padding: 0;
      writing-mode: vertical-rl;
    }
    ${Badge} {
      padding: 10px 3px;
    }
  }
`;

/** Whether a transfer wallet has to be filled before anything can be played. Undefined until that is known. */
function useIsEmpty({ vendorName }: Game, demo = false): boolean | undefined {
  const enabled = useGates().canReach({ modal: 'gameWallet' }) && !demo;
  const { data, isFetchedAfterMount } = useQuery({ ...useMemberQuery('gameWallets', {}), enabled });
  if (!enabled) return false;
  const wallet = data?.wallets.find((each) => each.vendorName === vendorName);
  return isFetchedAfterMount ? Boolean(data) && (!wallet || Number(wallet.balance) === 0) : undefined;
}

/** Draws nothing. It opens the game's wallet if that is empty when it is mounted. */
function OfferTopUp({ game }: { game: Game }): null {
  const openModal = useSiteState((state) => state.openModal);
  const { pathname } = useLocation();
  const isEmpty = useIsEmpty(game);
  const isKnown = isEmpty !== undefined;
  // A game stays on screen while the next page loads, and someone who has chosen to stop must not be asked for money.
  const offer = useEffectEvent(
    () => isEmpty && location.pathname === pathname && openModal({ modal: 'gameWallet', props: game }),
  );
  useEffect(() => void (isKnown && offer()), [isKnown]);
  return null;
}

/** Under a transfer wallet. It opens by itself if the vendor's wallet is empty on arrival, or after a reality check. */
function WalletButton({ game }: { game: Game }): ReactNode {
  const t = useWording();
  const isCheckDue = Boolean(useMemberApi('protection', {}).realityCheck.due);
  return (
    <>
      {!isCheckDue && <OfferTopUp game={game} />}
      <Button as={TargetLink} to={{ modal: 'gameWallet', props: game }} $tone="quiet">
        <ArrowLeftRight size={18} />
        <span>{t('gameWallet.move')}</span>
      </Button>
    </>
  );
}

interface Launched {
  game: Game;
  demo: boolean;
  url: string;
}

/** For a window of its own, which goes on to the vendor. */
export function GameWindow({ game, demo, url }: Launched): ReactNode {
  const t = useAccountWording();
  const isEmpty = useIsEmpty(game, demo);
  useEffect(() => void (isEmpty === false && location.replace(url)), [url, isEmpty]);
  if (!isEmpty) return <PageSkeleton />;
  return (
    <MessagePanel
      heading="h1"
      icon={ArrowLeftRight}
      title={game.name}
      message={t('gameWallet.about', { 0: game.vendorName })}
    >
      <WalletButton game={game} />
      <Button onClick={() => location.replace(url)}>{t('games.play')}</Button>
    </MessagePanel>
  );
}

export function GameFrame({ game, demo, url }: Launched): ReactNode {
  const t = useWording();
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
        <h1 dir="auto">{game.name}</h1>
        <span>{demo && <Badge>{t('games.demo')}</Badge>}</span>
        {useGates().canReach({ modal: 'gameWallet' }) && !demo && <WalletButton game={game} />}
        {!demo && (
          <IconButton
            as={TargetLink}
            to={{ link: '/member/saferPlay' }}
            aria-label={t('help.saferPlay')}
            title={t('help.saferPlay')}
          >
            <HeartHandshake size={18} />
          </IconButton>
        )}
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
