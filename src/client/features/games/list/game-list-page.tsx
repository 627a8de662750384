import { Heart, History, SearchX, SlidersHorizontal } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { useGates } from '@/client/runtime/use-gates';
import { usePageQuery } from '@/client/runtime/use-page-query';
import { Button, Chip } from '@/client/ui/button';
import { FilterChips } from '@/client/ui/filter-chips';
import { Container, Stack } from '@/client/ui/layout';
import { MessagePanel } from '@/client/ui/message-panel';
import { Picture } from '@/client/ui/picture';
import { MAX_SEARCH_LENGTH, SearchBox } from '@/client/ui/search-box';
import { SideMenu, WithSideMenu } from '@/client/ui/side-menu';
import { from, screenHeight, space } from '@/client/ui/tokens';
import { useCurrentInView } from '@/client/ui/use-current-in-view';
import { useWording } from '@/client/ui/use-wording';
import { GAME_FILTERS } from '@/shared/features/games/categories';
import type { GameListQuery } from '@/shared/features/games/endpoints/lobby';
import { LIVE_FEED_GATE, PLAY_GATE } from '@/shared/features/games/gates';
import { CategoryBanner } from '../category-banner';
import { TableRail } from '../live/table-rail';
import { useCategory } from '../use-category';
import { useLanes } from '../use-lanes';
import { EndlessGrid } from './endless-grid';
import { TagFilter, useTag } from './tag-filter';

const Vendors = styled(SideMenu)`
  ${from.desktop} {
    position: sticky;
    inset-block-start: calc(140px + ${space.toast});
    max-block-size: calc(${screenHeight(100)} - 160px);
    overflow-y: auto;
    scrollbar-width: thin;
  }
`;

/** On a phone the chips are behind a button, so that games are on the first screen. */
const Filters = styled(Stack)<{ $open: boolean }>`
  grid-template-columns: minmax(0, 1fr) auto;
  > [role='group'] {
    display: ${({ $open }) => ($open ? 'flex' : 'none')};
    grid-column: 1 / -1;
  }
  ${from.tablet} {
    > button {
      display: none;
    }
    > * {
      grid-column: 1 / -1;
    }
    > [role='group'] {
      display: flex;
    }
  }
  ${from.desktop} {
    grid-template-columns: minmax(200px, 1fr) auto;
    align-items: center;
    > :first-child,
    > button + [role='group'] {
      grid-column: auto;
    }
  }
`;

const NO_FILTERS = {
  search: undefined,
  vendor: undefined,
  filter: undefined,
  type: undefined,
  tag: undefined,
};

function NoGames({ query, onClear }: { query: GameListQuery; onClear: () => void }): ReactNode {
  const t = useWording();
  const { filter, search, vassalage, subType, tag } = query;
  const isNarrowed = Boolean(search ?? vassalage ?? subType ?? tag);
  const own = !isNarrowed && (filter === 'favourites' || filter === 'recent') ? filter : undefined;
  return (
    <MessagePanel
      icon={own ? { favourites: Heart, recent: History }[own] : SearchX}
      title={t('games.noneTitle')}
      message={t(own ? `games.none.${own}` : 'games.none')}
    >
      {(isNarrowed || filter) && <Button onClick={onClear}>{t('games.clearFilters')}</Button>}
    </MessagePanel>
  );
}

export function GameListPage(): ReactNode {
  const t = useWording();
  const { isOpen } = useGates();
  const category = useCategory();
  const { vendors = [], subTypes = [] } = useLanes().find((lane) => lane.category === category) ?? {};
  const filters = GAME_FILTERS.filter((each) =>
    each === 'favourites' || each === 'recent' ? isOpen(PLAY_GATE) : each !== 'hot' || category !== 'HOT',
  );

  const [params, setQuery] = usePageQuery();
  const typed = params.get('search')?.slice(0, MAX_SEARCH_LENGTH) ?? '';
  const filter = filters.find((each) => each !== 'all' && each === params.get('filter'));
  const tag = useTag();
  const query: GameListQuery = {
    // On the Hot page, a search, a tag or a member's own list covers every game, not only the hot ones.
    gameType: category === 'HOT' && (typed.trim() || filter || tag) ? undefined : category,
    vassalage: vendors.find(({ code }) => code === params.get('vendor')?.toUpperCase())?.code,
    subType: subTypes.find((each) => each === params.get('type')?.toUpperCase()),
    tag,
    filter,
    search: typed.trim() || undefined,
  };
  const isFiltered = Boolean(query.filter ?? query.subType);
  const [wantsFilters, setWantsFilters] = useState<boolean>();
  const showsFilters = wantsFilters ?? isFiltered;
  const narrow = (to: Parameters<typeof setQuery>[0]): void => {
    setWantsFilters(true);
    setQuery(to);
  };
  const menu = useCurrentInView(query.vassalage);
  const chooseVendor = (code?: string): void => {
    setQuery({ vendor: code?.toLowerCase() });
    const list = menu.current?.parentElement;
    if (list && list.getBoundingClientRect().top < 0) list.scrollIntoView();
  };
  return (
    <>
      <Container>
        <CategoryBanner category={category} />
      </Container>
      {category === 'LIVE' && isOpen(LIVE_FEED_GATE) && (
        <TableRail style={{ marginBlock: 'calc(-1 * var(--section)) 20px' }} />
      )}
      <Container as={WithSideMenu}>
        <Vendors ref={menu} aria-label={t('games.vendors')}>
          <Chip aria-pressed={!query.vassalage} onClick={() => chooseVendor()}>
            {t('games.allVendors')}
          </Chip>
          {vendors.map(({ code, text, image }) => (
            <Chip key={code} aria-pressed={code === query.vassalage} onClick={() => chooseVendor(code)}>
              <Picture src={image} width={22} height={22} />
              {text}
            </Chip>
          ))}
        </Vendors>
        <Stack>
          <Filters $gap={12} $open={showsFilters}>
            <SearchBox
              label={t('games.search')}
              value={typed}
              onSearch={(search) => setQuery({ search }, { replace: true })}
            />
            <Chip
              aria-expanded={showsFilters}
              aria-current={isFiltered || undefined}
              onClick={() => setWantsFilters(!showsFilters)}
            >
              <SlidersHorizontal size={18} />
              {t('games.filters')}
            </Chip>
            <FilterChips
              label={t('games.show')}
              options={filters}
              value={filter ?? 'all'}
              labelOf={(each) => t(each === 'all' ? 'common.all' : `games.filter.${each}`)}
              onChange={(each) => narrow({ filter: each === 'all' ? undefined : each })}
            />
            {subTypes.length > 0 && category !== 'HOT' && (
              <FilterChips
                label={t('games.subTypes')}
                options={[undefined, ...subTypes]}
                value={query.subType}
                labelOf={(each) => t(each ? `subType.${each}` : 'games.everyType')}
                onChange={(each) => narrow({ type: each?.toLowerCase() })}
              />
            )}
          </Filters>
          <TagFilter />
          <EndlessGrid query={query} empty={<NoGames query={query} onClear={() => setQuery(NO_FILTERS)} />} />
        </Stack>
      </Container>
    </>
  );
}
