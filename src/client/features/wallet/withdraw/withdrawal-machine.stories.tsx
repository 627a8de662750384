import type { Meta, StoryObj } from '@storybook/react-vite';
import type { Withdrawal } from '@/shared/features/wallet/endpoints/parts';
import { DISPUTED, PAY_TO, PICTURE, WITHDRAWAL } from '@stories/fixtures/money';
import { fillIn } from '@stories/form-play';
import { modal, page, type StoryOptions } from '@stories/story';

export default { title: 'Machines/Withdrawal' } satisfies Meta;

const AWAITING: Withdrawal = { ...WITHDRAWAL, status: 'awaitingReceipt', secondsLeft: 170_000 };

function showing(withdrawal: Withdrawal): StoryOptions {
  return {
    member: {},
    calls: {
      withdrawals: { answer: [withdrawal] },
      payoutAccounts: { answer: { content: [{ id: 'account', ...PAY_TO }] } },
      proof: { answer: { dataUrl: PICTURE } },
    },
  };
}

/** This machine runs on the server, so its state is simply the status in the answer. */
function inState(withdrawal: Withdrawal): StoryObj {
  const story = page('/member/withdraw', showing(withdrawal));
  return { ...story, parameters: { ...story.parameters, states: [`withdrawal ${withdrawal.status}`] } };
}

export const Requested = inState(WITHDRAWAL);
export const Rejected = inState({
  ...WITHDRAWAL,
  status: 'rejected',
  reason: 'The account is not in your name.',
});
export const AwaitingReceipt = inState(AWAITING);
export const Paused = inState({ ...AWAITING, status: 'paused' });
export const SayingWhatIsMissing = modal('receipt', {
  ...showing(AWAITING),
  useProps: () => ({ id: AWAITING.id }),
  play: fillIn({}, { press: '[role=dialog] button + button', until: '[name=arrived]' }),
});
export const Received = inState({ ...WITHDRAWAL, status: 'received' });
export const TimedOut = inState({ ...WITHDRAWAL, status: 'timedOut' });
export const Disputed = inState(DISPUTED);
export const Refunded = inState({ ...DISPUTED, status: 'refunded', refunded: '48' });
export const Forced = inState({
  ...DISPUTED,
  status: 'forced',
  reason: 'Our bank confirms that all of it arrived.',
});
