import {
  CalendarDays,
  ChartColumn,
  ChartLine,
  ChartPie,
  Clock,
  Dices,
  Handshake,
  LayoutDashboard,
  type LucideIcon,
  Megaphone,
  Network,
  PiggyBank,
  ReceiptText,
  UserRoundPlus,
  Zap,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { Centre } from '@/client/runtime/member-centre';
import { useCurrentRoute, useGates } from '@/client/runtime/use-gates';
import { useWording } from '@/client/ui/use-wording';
import { ContractsPage } from './contracts/contracts-page';
import { DownlinePage } from './downline/downline-page';
import { NoticesPage } from './notices-page';
import { OverviewPage } from './overview-page';
import { AGENT_PAGES, type AgentPage, pathOf } from './pages';
import { IncomePage, PayoutsPage } from './payouts/payouts-pages';
import { RegisterPage } from './register/register-page';
import { BetsPage, ProfitPage, RevenuePage, TransactionsPage } from './reports/report-pages';

const PAGES: Record<AgentPage, [LucideIcon, ReactNode]> = {
  overview: [LayoutDashboard, <OverviewPage />],
  notices: [Megaphone, <NoticesPage />],
  register: [UserRoundPlus, <RegisterPage />],
  downline: [Network, <DownlinePage />],
  bets: [Dices, <BetsPage />],
  profit: [ChartLine, <ProfitPage />],
  revenue: [ChartColumn, <RevenuePage />],
  transactions: [ReceiptText, <TransactionsPage />],
  contracts: [Handshake, <ContractsPage />],
  dividend: [ChartPie, <PayoutsPage kind="dividend" />],
  dailyWage: [CalendarDays, <PayoutsPage kind="dailyWage" />],
  hourlySalary: [Clock, <PayoutsPage kind="hourlySalary" />],
  realTimeSalary: [Zap, <PayoutsPage kind="realTimeSalary" />],
  income: [PiggyBank, <IncomePage />],
};

export function AgentCentre(): ReactNode {
  const t = useWording();
  const { isOpen } = useGates();
  const path = useCurrentRoute()?.path;
  const names = AGENT_PAGES.flatMap(([name, gate]) => (isOpen(gate) ? name : []));
  const items = names.map((name) => ({
    text: t(`agent.${name}`),
    icon: PAGES[name][0],
    target: { link: pathOf(name) },
    current: pathOf(name) === path,
  }));
  return (
    <Centre label={t('agent.centre')} items={items}>
      {PAGES[names.find((name) => pathOf(name) === path) ?? 'overview'][1]}
    </Centre>
  );
}
