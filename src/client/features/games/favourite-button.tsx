import { Heart } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { IconButton } from '@/client/ui/button';
import { color, faded } from '@/client/ui/tokens';
import { useWording } from '@/client/ui/use-wording';
import type { Game } from '@/shared/features/games/endpoints/lobby';
import type { Favourites } from './use-favourites';

const OnCover = styled(IconButton)`
  --focus: ${color.onDeep};
  position: absolute;
  inset-block-start: 0;
  inset-inline-end: 0;
  color: ${color.onDeep};
  outline-offset: -6px;
  &:hover {
    background: none;
  }
  svg {
    box-sizing: content-box;
    padding: 6px;
    border-radius: 50%;
    background: ${faded(color.deep, 60)};
  }
  &[aria-pressed='true'] svg {
    background: ${color.brand};
    color: ${color.onBrand};
    fill: currentColor;
  }
`;

/** It sits in the corner of a game's cover. */
export function FavouriteButton({
  game,
  favourites,
}: {
  game: Game;
  favourites: Favourites | undefined;
}): ReactNode {
  const t = useWording();
  return (
    favourites && (
      <OnCover
        aria-label={t('games.favourite', { 0: game.name })}
        aria-pressed={favourites.has(game)}
        onClick={() => favourites.toggle(game)}
      >
        <Heart size={16} />
      </OnCover>
    )
  );
}
