import type { Meta } from '@storybook/react-vite';
import { screen } from 'storybook/test';
import { ABOVE_UPLINE } from '@stories/fixtures/agents';
import { FAMILY_CALLS } from '@stories/fixtures/family';
import { STAFF } from '@stories/fixtures/office';
import { fillIn, inTurn } from '@stories/form-play';
import { officePage } from '@stories/office-story';
import type { Refused } from '@stories/stage/setup';
import type { StoryOptions } from '@stories/story';

export default { title: 'Back office' } satisfies Meta;

function pressing(name: string | RegExp): Required<Pick<StoryOptions, 'play'>> {
  return {
    async play({ userEvent }) {
      const [button] = await screen.findAllByRole('button', { name }, { timeout: 10_000 });
      if (button) await userEvent.click(button);
      await screen.findByRole('dialog');
    },
  };
}

function adjusting(adjustBalance: 'error' | Refused): StoryOptions {
  const send = fillIn({ amount: '5', reason: 'Goodwill' }, { press: '[role=dialog] form > button' });
  return { calls: { adjustBalance }, play: inTurn(pressing('Add money').play, send) };
}

export const SignIn = officePage('', { staff: false });
export const SignInRefused = officePage('', {
  staff: false,
  reply: 'wrongCode',
  play: fillIn({ username: 'robin', password: 'a password' }),
});
export const SetUp = officePage('/setup#story', { staff: false, reply: 'success' });
export const Today = officePage('');
export const TodayForSupport = officePage('', {
  calls: { staffSelf: { answer: { ...STAFF, role: 'support' } } },
});
export const TodayLoading = officePage('', { calls: { figures: 'loading' } });
export const TodayError = officePage('', { calls: { figures: 'error' } });
export const Deposits = officePage('/deposits');
export const DepositsEmpty = officePage('/deposits', { calls: { depositQueue: { answer: [] } } });
export const Withdrawals = officePage('/withdrawals');
export const Paying = officePage('/withdrawals', pressing('Mark as paid'));
export const Disputes = officePage('/disputes');
export const Refunding = officePage('/disputes', pressing('Refund'));
export const Members = officePage('/members');
export const MembersFound = officePage('/members?search=ana');
export const Member = officePage('/members/member');
export const MemberForSupport = officePage('/members/member', {
  calls: { staffSelf: { answer: { ...STAFF, role: 'support' } } },
});
export const ReadingAProof = officePage('/members/member', pressing('Picture 1'));
export const AdjustmentInDoubt = officePage('/members/member', adjusting('error'));
export const AdjustmentAlreadyMade = officePage(
  '/members/member',
  adjusting({ refuse: 'idempotency_key_reused', status: 422, value: { firstSucceeded: true } }),
);
export const Bets = officePage('/bets');
export const Report = officePage('/report');
export const ReportLoading = officePage('/report', { calls: { report: 'loading' } });
export const SupportCode = officePage('/support');
export const Staff = officePage('/staff');
export const StaffOfAFamily = officePage('/staff', { calls: FAMILY_CALLS });
export const AllBrands = officePage('/family', { calls: FAMILY_CALLS });
export const SwitchingBrand = officePage('', { calls: FAMILY_CALLS, ...pressing(/switch brand/) });
export const SwitchExpired = officePage('/enter#story', { staff: false, reply: 'expired' });
export const AuditLog = officePage('/audit');
export const AuditLogWithNoMatch = officePage('/audit?member=nobody&kind=payments', {
  calls: { auditLog: { answer: { content: [], hasOlder: false, hasNewer: false } } },
});
export const Agents = officePage('/agents');
export const ContractsAboveUpline = officePage('/agents', {
  calls: { contractsAboveUpline: { answer: ABOVE_UPLINE } },
});
export const GivingAContract = officePage('/members/member', {
  flags: { AGENTPOLICY3: true, DAILYSAL3: true },
  ...pressing('Give daily wage'),
});
export const Settlements = officePage('/settlements');
export const Claims = officePage('/claims');
export const ApprovingAClaim = officePage('/claims', pressing('Approve'));
export const Feedback = officePage('/feedback');
export const Replying = officePage('/feedback', pressing('Reply'));
export const Messages = officePage('/messages');
export const WritingAMessage = officePage('/messages', pressing('Send to a team'));

export const WritingToEveryone = officePage('/messages', pressing('Send to everyone'));

export const Identities = officePage('/identities');
export const Excluding = officePage('/members/member', pressing('Exclude'));
export const Duplicates = officePage('/duplicates');
export const UndoingAMatch = officePage('/members/member', pressing('Not theirs'));
