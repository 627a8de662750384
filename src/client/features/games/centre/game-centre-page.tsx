import { SearchX } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { styled } from 'styled-components';
import type { ModalRequest } from '@/client/runtime/manifest';
import { useSiteState } from '@/client/runtime/runtime';
import { TargetLink } from '@/client/runtime/target-link';
import { useApi } from '@/client/runtime/use-api';
import { usePageQuery } from '@/client/runtime/use-page-query';
import { Container, liftOnHover, onArt, Stack } from '@/client/ui/layout';
import { MessagePanel } from '@/client/ui/message-panel';
import { Picture } from '@/client/ui/picture';
import { Section } from '@/client/ui/section';
import { color, faded, font, radius, space, text } from '@/client/ui/tokens';
import { useWording } from '@/client/ui/use-wording';
import type { VendorCard } from '@/shared/features/games/endpoints/lobby';
import { GAME_TYPES } from '@/shared/game-types';
import { CategoryBanner } from '../category-banner';
import { CATEGORY_ICONS } from '../category-icons';
import { GameGrid, GameTiles } from '../game-tile';
import { EndlessGrid } from '../list/endless-grid';
import { TagFilter, useTag } from '../list/tag-filter';
import { useCategory, useRebateText } from '../use-category';
import { useLanes } from '../use-lanes';

const Cards = styled.ul`
  display: flex;
  flex-wrap: wrap;
  gap: ${space.gap};
  li {
    flex: 1 1 max(280px, 30%);
  }
`;

const Card = styled(TargetLink)`
  ${onArt}
  ${liftOnHover}
  display: grid;
  align-content: center;
  gap: 6px;
  inline-size: 100%;
  block-size: 100%;
  min-block-size: clamp(140px, 14vw, 190px);
  padding-block: 12px;
  padding-inline: clamp(16px, 2vw, 28px) 40%;
  border-radius: ${radius.card};
  font-size: ${text.small};
  b {
    font: ${font.heavyWeight} ${text.heading} / 1.2 ${font.display};
  }
  > img:last-child {
    position: absolute;
    inset-inline-end: 0;
    z-index: -1;
    inline-size: min(52%, 240px);
    block-size: 100%;
    object-fit: cover;
    object-position: 50% 30%;
    -webkit-mask-image: radial-gradient(closest-side, ${color.deep} 62%, ${faded(color.deep, 0)} 108%);
    mask-image: radial-gradient(closest-side, ${color.deep} 62%, ${faded(color.deep, 0)} 108%);
  }
`;

function modalOf({ isGame, vassalage, gameType, firstGame: game }: VendorCard): ModalRequest {
  return isGame === 'VASSALAGE'
    ? { modal: 'vendorGames', props: { vassalage, gameType, vendorName: game.vendorName } }
    : { modal: 'game', props: { game } };
}

/** A link to one vendor, such as the hover menu's, opens that vendor's card. */
function useLinkedCard(cards: readonly VendorCard[]): void {
  const [params, setQuery] = usePageQuery();
  const openModal = useSiteState((state) => state.openModal);
  const linked = cards.find(({ vassalage }) => vassalage === params.get('vendor')?.toUpperCase());
  const open = useEffectEvent((card: VendorCard) => {
    setQuery({ vendor: undefined }, { replace: true });
    openModal(modalOf(card));
  });
  useEffect(() => linked && open(linked), [linked]);
}

export function GameCentrePage(): ReactNode {
  const t = useWording();
  const category = useCategory();
  const gameType = GAME_TYPES.find((type) => type === category);
  const cards = useApi('vendorCards', { gameType })[0]?.cards ?? [];
  const featured = useApi('gameList', { gameType, pageSize: 12 }).content;
  const vendors = useLanes().find((lane) => lane.category === category)?.vendors ?? [];
  const rebate = useRebateText(category);
  const tag = useTag();
  useLinkedCard(cards);
  const nothing = <MessagePanel icon={SearchX} title={t('games.noneTitle')} message={t('games.noneHere')} />;
  if (tag)
    return (
      <Container>
        <CategoryBanner category={category} />
        <Stack>
          <TagFilter />
          <EndlessGrid query={{ gameType, tag }} empty={nothing} />
        </Stack>
      </Container>
    );
  return (
    <>
      <Container>
        <CategoryBanner category={category} />
        {cards.length === 0 && nothing}
        <Cards aria-label={t('games.vendors')}>
          {cards.map((card) => {
            const {
              text: name,
              note,
              image = '',
            } = vendors.find(({ code }) => code === card.vassalage) ?? {};
            return (
              <li key={card.vassalage}>
                <Card to={modalOf(card)}>
                  <Picture src={image} width={36} height={36} />
                  <b>{name}</b> <span>{note}</span> {rebate && <small>{rebate}</small>}
                  <Picture src={card.firstGame.imageUrl} width={300} height={400} />
                </Card>
              </li>
            );
          })}
        </Cards>
      </Container>
      {featured.length > 0 && (
        <Section title={t('games.featured')} icon={CATEGORY_ICONS[category]}>
          <GameGrid>
            <GameTiles games={featured} />
          </GameGrid>
        </Section>
      )}
    </>
  );
}
