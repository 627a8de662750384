import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Countdown } from '@/client/runtime/countdown';
import type { Target } from '@/client/runtime/manifest';
import { TargetLink } from '@/client/runtime/target-link';
import { useGates } from '@/client/runtime/use-gates';
import { Balls } from '@/client/ui/balls';
import { Badge } from '@/client/ui/button';
import { liftOnHover, oneLine, panel } from '@/client/ui/layout';
import { Picture } from '@/client/ui/picture';
import { color, font, radius, text } from '@/client/ui/tokens';
import { useWording } from '@/client/ui/use-wording';
import { lotteryPageOf } from '@/shared/features/games/categories';
import type { Lottery } from '@/shared/features/lottery/endpoints';
import { leftToRight } from '@/shared/left-to-right';

const Cards = styled.ul`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 330px), 1fr));
  gap: 10px;
`;

const Card = styled(TargetLink)`
  ${panel}
  ${liftOnHover}
  display: flex;
  align-items: center;
  gap: 12px;
  inline-size: 100%;
  block-size: 100%;
  padding: 8px 14px;
  padding-inline-start: 8px;
  &[aria-current] {
    border-color: ${color.brandText};
  }
  img {
    border-radius: min(${radius.card}, 12px);
    object-fit: cover;
    object-position: 50% 22%;
  }
  b {
    ${oneLine}
    font: ${font.headingWeight} ${text.body} / 1.35 ${font.display};
  }
  small {
    ${oneLine}
    color: ${color.muted};
    font-size: ${text.tiny};
  }
  strong {
    color: ${color.brandText};
    font-size: ${text.lead};
  }
`;

const Words = styled.span`
  display: grid;
  flex: 1;
  min-inline-size: 80px;
`;

export function DrawCountdown({
  lottery: { nextDraw, maintenance },
  fromMs,
}: {
  lottery: Lottery;
  fromMs?: number;
}): ReactNode {
  const t = useWording();
  if (maintenance) return <Badge>{t('games.maintenance')}</Badge>;
  if (!nextDraw || fromMs === undefined) return <strong>––:––</strong>;
  return <Countdown seconds={nextDraw.secondsLeft} fromMs={fromMs} short />;
}

interface Props {
  lotteries: readonly Lottery[];
  /** What stands at each card's end. */
  shows: 'countdown' | 'result';
  fromMs?: number;
  currentCode?: string;
}

/** Each leads to its lottery's page, or for a guest to the game itself. */
export function LotteryCards({ lotteries, shows, fromMs, currentCode }: Props): ReactNode {
  const t = useWording();
  const { canReach } = useGates();
  const targetOf = (game: Lottery): Target => {
    const page = { link: `${lotteryPageOf(game.vassalage)}?gameCode=${encodeURIComponent(game.gameCode)}` };
    return canReach(page) ? page : { modal: 'game', props: { game } };
  };
  return (
    <Cards>
      {lotteries.map((lottery) => {
        const { gameCode, name, imageUrl, lastResult, nextDraw } = lottery;
        const numero = (shows === 'result' ? lastResult : nextDraw)?.numero;
        return (
          <li key={gameCode}>
            <Card
              to={targetOf(lottery)}
              current={gameCode === currentCode}
              onClick={currentCode ? () => scrollTo(0, 0) : undefined}
            >
              <Picture src={imageUrl} width={56} height={56} />
              <Words>
                <b>{name}</b> <small>{numero && t('lottery.draw', { 0: leftToRight(numero) })}</small>
              </Words>{' '}
              {shows === 'result' ? (
                <Balls numbers={lastResult?.numbers ?? []} size={26} />
              ) : (
                <DrawCountdown lottery={lottery} fromMs={fromMs} />
              )}
            </Card>
          </li>
        );
      })}
    </Cards>
  );
}
