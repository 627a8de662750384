import type { ReactNode } from 'react';
import { createSearchParams, useNavigate } from 'react-router-dom';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useSite } from '@/client/runtime/use-api';
import { BET_STATUSES } from '@/shared/features/bets/statuses';
import { CATEGORIES } from '@/shared/features/games/categories';
import { GAME_TYPES } from '@/shared/game-types';
import { TEAM_ENTRY_KINDS } from '@/shared/money/purposes';
import { isOffered } from '@/shared/tenant/gate';
import { type AgentPage, pathOf } from '../pages';
import { ChoiceFilter } from './filters';
import { ReportCard } from './report-card';
import { useAddress } from './use-report';

/** Leads to another page, for the same member and days unless `changes` say otherwise. */
export function useDrill(): (page: AgentPage, changes: Record<string, string>) => () => void {
  const navigate = useNavigate();
  const { memberId: member, from, to, preset } = useAddress().query;
  return (page, changes) => () => {
    const kept = Object.entries({ member, from, to, preset, ...changes }).filter(([, value]) => value);
    void navigate(`${pathOf(page)}?${createSearchParams(kept as [string, string][]).toString()}`);
  };
}

export function BetsPage(): ReactNode {
  const t = useAccountWording();
  const site = useSite();
  const { choice } = useAddress();
  const input = { gameType: choice('gameType', GAME_TYPES), status: choice('status', BET_STATUSES) };
  return (
    <ReportCard
      report="teamBets"
      call="teamBets"
      title={t('team.bets')}
      lead={t('team.betsAbout')}
      input={input}
      searched
    >
      <ChoiceFilter
        name="gameType"
        label={t('column.type')}
        options={GAME_TYPES.filter((type) => isOffered(CATEGORIES[type].gate, site))}
        labelOf={(type) => t(type ? `category.${type}` : 'common.all')}
      />
      <ChoiceFilter
        name="status"
        label={t('column.status')}
        options={BET_STATUSES}
        labelOf={(status) => t(status ? `bets.status.${status}` : 'bets.anyStatus')}
      />
    </ReportCard>
  );
}

export function ProfitPage(): ReactNode {
  const t = useAccountWording();
  const drill = useDrill();
  const { memberId, search } = useAddress().query;
  return (
    <ReportCard
      report="teamProfit"
      call="teamProfit"
      title={t('team.profit')}
      lead={t(search ? 'team.profitFound' : 'team.profitAbout')}
      searched
      open={({ member: { id, isAgent } }) =>
        drill(isAgent && id !== memberId ? 'profit' : 'bets', { member: id })
      }
    />
  );
}

export function RevenuePage(): ReactNode {
  const t = useAccountWording();
  const drill = useDrill();
  return (
    <ReportCard
      report="teamRevenue"
      call="teamRevenue"
      title={t('profit.byDay')}
      lead={t('team.revenueAbout')}
      leftOut={useSite().flags.AGENTPOLICY3 ? [] : ['payout']}
      open={({ day: { day } }) => drill('profit', { from: day, to: day, preset: '' })}
    />
  );
}

export function TransactionsPage(): ReactNode {
  const t = useAccountWording();
  const kind = useAddress().choice('kind', TEAM_ENTRY_KINDS);
  return (
    <ReportCard
      report="teamTransactions"
      call="teamTransactions"
      title={t('team.transactions')}
      input={{ kind }}
      searched
    >
      <ChoiceFilter
        name="kind"
        label={t('column.type')}
        options={TEAM_ENTRY_KINDS}
        labelOf={(each) => t(each ? `kind.${each}` : 'common.all')}
      />
    </ReportCard>
  );
}
