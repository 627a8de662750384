import { type ReactNode, Suspense } from 'react';
import { styled } from 'styled-components';
import type { ModalProps } from '@/client/runtime/manifest';
import { PreviewLink } from '@/client/runtime/preview-link';
import { TargetLink } from '@/client/runtime/target-link';
import { useApi, useSite } from '@/client/runtime/use-api';
import { useGates } from '@/client/runtime/use-gates';
import { Button } from '@/client/ui/button';
import { Callout } from '@/client/ui/callout';
import { Dialog } from '@/client/ui/dialog';
import { Muted, Stack } from '@/client/ui/layout';
import { Picture } from '@/client/ui/picture';
import { radius, screenHeight, text } from '@/client/ui/tokens';
import { useWording } from '@/client/ui/use-wording';
import type { Game } from '@/shared/features/games/endpoints/lobby';
import { FavouriteButton } from '../favourite-button';
import { FewGames, GameTiles } from '../game-tile';
import { HostChatButton } from '../live/host-chat-button';
import { useFavourites } from '../use-favourites';
import { useLanes } from '../use-lanes';
import { StartButtons } from './start-buttons';
import { useDemoRefusal } from './use-demo-refusal';

const Cover = styled.div`
  position: relative;
  img {
    inline-size: 100%;
    block-size: auto;
    max-block-size: ${screenHeight(36)};
    aspect-ratio: 7 / 5;
    border-radius: ${radius.card};
    object-fit: cover;
    object-position: 50% 30%;
  }
`;

const Actions = styled.div`
  display: flex;
  flex-wrap: wrap;
  gap: 10px;
  > * {
    flex: 1 1 auto;
  }
`;

function Closed({ gameCode }: Game): ReactNode {
  const t = useWording();
  return (
    <Stack>
      <Callout tone="danger">{t('games.maintenanceText')}</Callout>
      <FewGames aria-label={t('games.instead')}>
        <GameTiles games={useApi('gameDetails', { gameCode }).suggestions} />
      </FewGames>
    </Stack>
  );
}

function Open({ game }: { game: Game }): ReactNode {
  const t = useWording();
  const {
    settings: { hasSandboxGames },
    look: { tileRatio },
  } = useSite();
  const lane = useLanes().find(({ category }) => category === game.gameType);
  const vendor = lane?.vendors.find(({ code }) => code === game.vassalage);
  const noDemo = useDemoRefusal(game);
  const wallet = { modal: 'gameWallet', props: game } as const;
  return (
    <Stack $gap={12}>
      <Cover>
        <Picture
          src={game.imageUrl}
          width={300}
          height={400}
          sizes="(min-width: 640px) 480px, 100vw"
          loading="eager"
          style={
            tileRatio
              ? { aspectRatio: tileRatio, objectFit: 'contain', background: game.imageColour }
              : undefined
          }
        />
        <FavouriteButton game={game} favourites={useFavourites()} />
      </Cover>
      <Actions>
        <StartButtons game={game} />
        {useGates().canReach(wallet) && (
          <Button as={TargetLink} to={wallet} $tone="quiet">
            {t('gameWallet.move')}
          </Button>
        )}
        <Suspense>
          <HostChatButton game={game} />
        </Suspense>
      </Actions>
      {noDemo === 'games.demoForVerified' && <Muted style={{ fontSize: text.small }}>{t(noDemo)}</Muted>}
      {hasSandboxGames && <Muted style={{ fontSize: text.small }}>{t('games.sandboxNote')}</Muted>}
      {vendor && <PreviewLink preview={vendor} />}
    </Stack>
  );
}

export function GameModal({ game, onClose }: ModalProps<'game'>): ReactNode {
  return (
    <Dialog key={game.gameCode} title={game.name} onClose={onClose}>
      {game.maintenance ? <Closed {...game} /> : <Open game={game} />}
    </Dialog>
  );
}
