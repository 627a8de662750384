import type { Meta, StoryObj } from '@storybook/react-vite';
import { DEPOSIT } from '../../../../../storybook/fixtures/money';
import { page } from '../../../../../storybook/story';
import type { Deposit } from '../../../../shared/api/money-parts';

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
