import type { Meta, StoryObj } from '@storybook/react-vite';
import { CONTRACT_KINDS } from '@/shared/features/agents/kinds';
import { EMPTY_TABLE, WAGE_AFTER_ROLLBACK } from '@stories/fixtures/agents';
import { fillIn, inTurn, pressOn } from '@stories/form-play';
import { modal, page, type StoryOptions } from '@stories/story';

export default { title: 'Features/Agent centre' } satisfies Meta;

function agentPage(path: string, options: StoryOptions = {}): StoryObj {
  const member = { facts: [...CONTRACT_KINDS] };
  return page(`/agent${path}`, { persona: 'agent', member, ...options });
}

const opening = (press: string): StoryOptions => ({ play: fillIn({}, { press, until: '[role=dialog]' }) });

export const Overview = agentPage('');
export const OverviewLoading = agentPage('', { calls: { teamOverview: 'loading' } });
export const Announcements = agentPage('/notices');
export const RegisterCentre = agentPage('/register');
export const ReferralLink = agentPage('/register', opening('main table button'));
export const Downline = agentPage('/downline');
export const TransferToDownline = modal('downlineTransfer', {
  persona: 'agent',
  useProps: () => ({ id: 'member', account: 'player3' }),
});
export const TeamBets = agentPage('/bets');
export const TeamBetsEmpty = agentPage('/bets', { calls: { teamBets: { answer: EMPTY_TABLE } } });
export const TeamBetsError = agentPage('/bets', { calls: { teamBets: 'error' } });
export const UserProfitAndLoss = agentPage('/profit?from=2027-01-01', { viewport: 'phone' });
export const Revenue = agentPage('/revenue');
export const TeamTransactions = agentPage('/transactions');
export const Contracts = agentPage('/contracts');
export const Offering = agentPage('/downline', {
  flags: { AGENTPOLICY3: true, DIVIDEND3: true },
  ...opening('main button[title]:has(.lucide-handshake)'),
});
export const OfferAboveOwn = agentPage('/downline', {
  flags: { AGENTPOLICY3: true, DIVIDEND3: true },
  play: inTurn(
    pressOn('main button[title]:has(.lucide-handshake)'),
    fillIn({ rate0: '12' }, { press: '[role=dialog] form > button', until: '[aria-invalid=true]' }),
  ),
});
export const Dividends = agentPage('/dividend');
export const Statement = agentPage('/dividend', opening('main td button'));
export const DailyWages = agentPage('/dailyWage');
export const WageAfterRollback = agentPage('/dailyWage', {
  calls: { dailyWage: { answer: WAGE_AFTER_ROLLBACK } },
  ...opening('main td button'),
});
export const HourlySalary = agentPage('/hourlySalary');
export const RealTimeSalary = agentPage('/realTimeSalary');
export const MyIncome = agentPage('/income');
export const EndingALink = agentPage('/register', {
  play: inTurn(pressOn('main table button'), pressOn('[role=dialog] img ~ button')),
});
