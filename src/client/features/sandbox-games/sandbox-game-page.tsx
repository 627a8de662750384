import { TimerOff } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { useLocation } from 'react-router-dom';
import { styled } from 'styled-components';
import { Amount } from '@/client/runtime/money';
import { local } from '@/client/runtime/storage';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useHydrated } from '@/client/runtime/use-page-query';
import { Button } from '@/client/ui/button';
import { Card } from '@/client/ui/card';
import { DataTable } from '@/client/ui/data-table';
import { Status } from '@/client/ui/item-list';
import { Stack, VisuallyHidden } from '@/client/ui/layout';
import { MessagePanel } from '@/client/ui/message-panel';
import { PageSkeleton } from '@/client/ui/page-skeleton';
import { Pager } from '@/client/ui/pager';
import { from, screenHeight } from '@/client/ui/tokens';
import type { SandboxRound, SandboxTable } from '@/shared/features/sandbox-games/endpoints';
import { DICE_PICKS } from '@/shared/features/sandbox-games/game-rules';
import { Board } from './board';
import { OddsCard } from './odds-card';
import { Outcome } from './pieces';
import { useEarlierRounds, useTable } from './use-table';

const Layout = styled(Stack)`
  padding: 8px;
  > section {
    min-block-size: calc(${screenHeight(100)} - 16px);
  }
  ${from.desktop} {
    grid-template-columns: minmax(0, 1fr) 380px;
    align-items: start;
    padding: 16px;
    > section {
      position: sticky;
      inset-block-start: 16px;
      min-block-size: calc(${screenHeight(100)} - 32px);
    }
  }
`;

function Rounds({ session, table }: { session: string; table: SandboxTable }): ReactNode {
  const t = useAccountWording();
  const { kind, totalPages } = table;
  const [page, setPage] = useState(1);
  const rounds = useEarlierRounds(session, page) ?? table.rounds;
  const title = t(kind === 'lottery' ? 'sandbox.tickets' : 'sandbox.rounds');
  const pickText = (pick: string): string => {
    const ofDice = DICE_PICKS.find((each) => each === pick);
    return ofDice ? t(`prize.${ofDice}`) : pick;
  };
  return (
    <Card title={title}>
      <DataTable
        label={title}
        rows={rounds}
        keyOf={({ id }) => id}
        columns={[
          {
            title: t('sandbox.outcome'),
            cell: ({ outcome }) =>
              outcome ? (
                <Outcome kind={kind} outcome={outcome} />
              ) : (
                <Status>{t('sandbox.awaitingDraw')}</Status>
              ),
          },
          ...(kind === 'lottery'
            ? [
                {
                  title: t('lottery.drawName'),
                  cell: ({ numero }: SandboxRound) => <bdi dir="ltr">{numero}</bdi>,
                  named: true,
                },
              ]
            : []),
          ...(kind === 'slot'
            ? []
            : [
                {
                  title: t('sandbox.pick'),
                  cell: ({ pick }: { pick: string }) => <strong>{pickText(pick)}</strong>,
                  named: true,
                },
              ]),
          {
            title: t('column.stake'),
            cell: ({ stake }) => <Amount value={stake} />,
            atEnd: true,
            named: true,
          },
          {
            title: t('bets.win'),
            cell: ({ win }) =>
              win && (
                <strong>
                  <Amount value={win} />
                </strong>
              ),
            atEnd: true,
            named: true,
          },
        ]}
      />
      <Pager page={page} pages={totalPages} onTurn={setPage} />
    </Card>
  );
}

function Game({ session }: { session: string }): ReactNode {
  const t = useAccountWording();
  const { table, ...rest } = useTable(session);
  if (!table) {
    return (
      <MessagePanel heading="h1" icon={TimerOff} title={t('sandbox.overTitle')} message={t('sandbox.over')}>
        <Button as="a" href="/hot" target="_top">
          {t('category.HOT')}
        </Button>
      </MessagePanel>
    );
  }
  return (
    <Layout $gap={12}>
      <VisuallyHidden as="h1">{table.name}</VisuallyHidden>
      <Board table={table} {...rest} />
      <Stack $gap={12}>
        {table.rounds.length > 0 && <Rounds session={session} table={table} />}
        <OddsCard kind={table.kind} />
      </Stack>
    </Layout>
  );
}

/** The sandbox vendor's own page. It knows the player only by the session in its address, as any vendor's would. */
export function SandboxGamePage(): ReactNode {
  const session = useLocation().hash.slice(1, 101);
  useEffect(() => {
    // The switch for light and dark is in the page around this one.
    const follow = (): void => {
      const mode = local.get('mode');
      if (mode) document.documentElement.dataset.mode = mode;
    };
    addEventListener('storage', follow);
    return () => removeEventListener('storage', follow);
  }, []);
  return useHydrated() ? <Game key={session} session={session || 'none'} /> : <PageSkeleton />;
}
