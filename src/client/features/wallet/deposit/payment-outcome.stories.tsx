import type { Meta, StoryObj } from '@storybook/react-vite';
import type { Deposit } from '@/shared/features/wallet/endpoints/parts';
import { DEPOSIT } from '@stories/fixtures/money';
import { page } from '@stories/story';

export default { title: 'Features/Back from paying' } satisfies Meta;

function backWith(status: Deposit['status']): StoryObj {
  return page(`/member/deposit?deposit=${DEPOSIT.id}`, {
    member: {},
    calls: { deposits: { answer: [{ ...DEPOSIT, status }] } },
  });
}

export const Paid = backWith('paid');
export const Declined = backWith('failed');
export const NotConfirmedYet = backWith('processing');
