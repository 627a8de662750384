import { Ticket } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { useSiteState } from '@/client/runtime/runtime';
import { TargetLink } from '@/client/runtime/target-link';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useSite } from '@/client/runtime/use-api';
import { Balls } from '@/client/ui/balls';
import { Badge, Button } from '@/client/ui/button';
import { Card, CardPair } from '@/client/ui/card';
import { DataTable } from '@/client/ui/data-table';
import { onArt } from '@/client/ui/layout';
import { Picture } from '@/client/ui/picture';
import { color, faded, font, radius, text } from '@/client/ui/tokens';
import { startTarget } from '@/shared/features/games/start-target';
import { leftToRight } from '@/shared/left-to-right';
import { DrawCountdown } from './lottery-cards';
import { useDraws } from './use-draws';

const RESULTS_SHOWN = 5;

const Poster = styled.section`
  ${onArt}
  display: grid;
  align-content: space-between;
  align-self: stretch;
  gap: 18px;
  padding: clamp(16px, 2.5vw, 28px);
  border-radius: ${radius.card};
  > img {
    position: absolute;
    inset-block-start: 50%;
    inset-inline-end: -6%;
    z-index: -1;
    inline-size: 56%;
    block-size: auto;
    transform: translateY(-48%);
    -webkit-mask-image: radial-gradient(closest-side at 50% 42%, ${color.deep} 55%, ${faded(color.deep, 0)});
    mask-image: radial-gradient(closest-side at 50% 42%, ${color.deep} 55%, ${faded(color.deep, 0)});
  }
  h2 {
    margin-block-start: 8px;
    font-size: ${text.heading};
  }
  dl {
    display: grid;
    gap: 4px;
  }
  dt {
    max-inline-size: 52%;
    font-size: ${text.small};
    &:not(:first-child) {
      margin-block-start: 12px;
    }
  }
  dd strong {
    font: ${font.heavyWeight} ${text.hero} / 1.1 ${font.display};
  }
`;

export function LotteryPanel({ gameCode }: { gameCode: string }): ReactNode {
  const t = useAccountWording();
  const { data, fromMs } = useDraws('lotteryResults', { gameCode }, ({ lottery }) => [lottery]);
  const { lottery, results } = data;
  const { name, imageUrl, prizeMode, nextDraw, lastResult, maintenance } = lottery;
  const audience = useSiteState((state) => state.viewer.audience);
  const start = startTarget(useSite(), audience, lottery);
  return (
    <CardPair>
      <Poster>
        <Picture src={imageUrl} width={300} height={400} loading="eager" />
        <div>
          <Badge>{t(`prizeMode.${prizeMode}`)}</Badge>
          <h2>{name}</h2>
        </div>
        <dl>
          <dt>
            {nextDraw ? t('lottery.drawsIn', { 0: leftToRight(nextDraw.numero) }) : t('lottery.noNextDraw')}
          </dt>
          <dd>
            <DrawCountdown lottery={lottery} fromMs={fromMs} />
          </dd>
          {lastResult && (
            <>
              <dt>{t('lottery.lastResult')}</dt>
              <dd>
                <Balls numbers={lastResult.numbers} size={40} />
              </dd>
            </>
          )}
        </dl>
        <Button
          as={TargetLink}
          to={maintenance ? { modal: 'game', props: { game: lottery } } : start}
          $tone="accent"
        >
          <Ticket size={18} />
          {t(maintenance ? 'games.instead' : 'lottery.buy')}
        </Button>
      </Poster>
      <Card title={t('lottery.results')}>
        <DataTable
          label={t('lottery.results')}
          rows={results.slice(0, RESULTS_SHOWN)}
          empty={t('lottery.noResults')}
          columns={[
            { title: t('lottery.drawName'), cell: ({ numero }) => <strong dir="ltr">{numero}</strong> },
            { title: t('column.date'), cell: ({ dateStr }) => dateStr },
            {
              title: t('lottery.numbers'),
              cell: ({ numbers }) => <Balls numbers={numbers} size={22} />,
              atEnd: true,
            },
          ]}
        />
      </Card>
    </CardPair>
  );
}
