import { Ticket } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { TargetLink } from '@/client/runtime/target-link';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useApi, useMemberApi, useSite } from '@/client/runtime/use-api';
import { useCurrentRoute, useGates } from '@/client/runtime/use-gates';
import { usePageQuery } from '@/client/runtime/use-page-query';
import { Chip } from '@/client/ui/button';
import { ChipRow } from '@/client/ui/chip-row';
import { FilterChips } from '@/client/ui/filter-chips';
import { Container, Stack } from '@/client/ui/layout';
import { MessagePanel } from '@/client/ui/message-panel';
import { PageBanner } from '@/client/ui/page-banner';
import { Picture } from '@/client/ui/picture';
import { SideMenu, WithSideMenu } from '@/client/ui/side-menu';
import { text } from '@/client/ui/tokens';
import { useCurrentInView } from '@/client/ui/use-current-in-view';
import { lotteryPageOf } from '@/shared/features/games/categories';
import type { Lottery, LotteryMenu } from '@/shared/features/lottery/endpoints';
import { PRIZE_MODES } from '@/shared/game-types';
import { LotteryCards } from './lottery-cards';
import { LotteryPanel } from './lottery-panel';
import { useDraws } from './use-draws';

const PAGES = ['lottery', 'vnLottery', 'seaLottery'] as const;

const Part = styled(Stack)`
  margin-block-start: 8px;
  h2 {
    font-size: ${text.lead};
  }
`;

const gamesOf = (menu: LotteryMenu): Lottery[] => menu.flatMap(({ games }) => games);

function narrowed(menu: LotteryMenu, isWanted: (lottery: Lottery) => boolean): LotteryMenu {
  return menu
    .map((group) => ({ ...group, games: group.games.filter(isWanted) }))
    .filter(({ games }) => games.length > 0);
}

/** The other lottery pages that have games. */
function PageLinks({ path }: { path: string }): ReactNode {
  const t = useAccountWording();
  const all = gamesOf(useApi('lotteryMenu', {}));
  const { canReach } = useGates();
  const row = useCurrentInView(path);
  const pages = PAGES.filter(
    (name) =>
      canReach({ link: `/${name}` }) && all.some((game) => lotteryPageOf(game.vassalage) === `/${name}`),
  );
  return (
    pages.some((name) => `/${name}` !== path) && (
      <ChipRow ref={row} aria-label={t('lottery.pages')} style={{ marginBlockEnd: 12 }}>
        {pages.map((name) => (
          <Chip as={TargetLink} key={name} to={{ link: `/${name}` }} current={`/${name}` === path}>
            {t(`lottery.${name}`)}
          </Chip>
        ))}
      </ChipRow>
    )
  );
}

export function LotteryPage(): ReactNode {
  const t = useAccountWording();
  const { hue, backdropSeed } = useSite().look;
  const { path = '/lottery', title = 'lottery.lottery' } = useCurrentRoute() ?? {};
  const [params, setQuery] = usePageQuery();
  const { data: fed, fromMs } = useDraws(
    path === '/vnLottery' ? 'vnLotteryMenu' : 'lotteryMenu',
    {},
    gamesOf,
  );
  const asked = gamesOf(fed).find(({ gameCode }) => gameCode === params.get('gameCode'));
  const ofPage = narrowed(fed, (game) => lotteryPageOf(game.vassalage) === path || game === asked);
  const modes = PRIZE_MODES.filter((mode) => gamesOf(ofPage).some(({ prizeMode }) => prizeMode === mode));
  const mode = modes.find((each) => each === params.get('prizeMode'));
  const menu = narrowed(ofPage, ({ prizeMode }) => prizeMode === (mode ?? prizeMode));
  const group = menu.find(({ games }) => asked && games.includes(asked)) ?? menu[0];
  const chosen = asked ?? group?.games[0];
  const fresh = (listed: readonly Lottery[]): Lottery[] =>
    listed
      .flatMap(({ gameCode }) => gamesOf(ofPage).find((game) => game.gameCode === gameCode) ?? [])
      .slice(0, 6);
  const lists = [
    [group?.name, group?.games ?? []],
    [t('games.filter.recent'), fresh(useMemberApi('recentLotteries', {}))],
    [t('lottery.popular'), fresh(useApi('popularLotteries', {}))],
  ] as const;
  const groups = useCurrentInView(group?.gameGroupCode);
  return (
    <Container>
      <PageBanner title={t(title)} scene={{ motif: 'balls', hue, seed: backdropSeed }} />
      <PageLinks path={path} />
      {chosen ? (
        <WithSideMenu>
          <SideMenu ref={groups} aria-label={t('lottery.groups')}>
            {menu.map(({ gameGroupCode, name, imageUrl, games }) => (
              <Chip
                key={gameGroupCode}
                aria-pressed={gameGroupCode === group?.gameGroupCode}
                onClick={() => setQuery({ gameCode: games[0]?.gameCode })}
              >
                <Picture src={imageUrl} width={32} height={28} />
                {name}
              </Chip>
            ))}
          </SideMenu>
          <Stack>
            <LotteryPanel key={chosen.gameCode} gameCode={chosen.gameCode} />
            {modes.length > 1 && (
              <FilterChips
                label={t('lottery.prizeModes')}
                options={[undefined, ...modes]}
                value={mode}
                labelOf={(each) => t(each ? `prizeMode.${each}` : 'common.all')}
                onChange={(prizeMode) => setQuery({ prizeMode, gameCode: undefined })}
              />
            )}
            {lists.map(
              ([name, lotteries], index) =>
                lotteries.length > 0 && (
                  <Part as="section" key={index} $gap={10}>
                    <h2>{name}</h2>
                    <LotteryCards
                      lotteries={lotteries}
                      shows="countdown"
                      fromMs={fromMs}
                      currentCode={chosen.gameCode}
                    />
                  </Part>
                ),
            )}
          </Stack>
        </WithSideMenu>
      ) : (
        <MessagePanel icon={Ticket} title={t('lottery.noneTitle')} message={t('lottery.none')} />
      )}
    </Container>
  );
}
