import { type Static, Type } from '@sinclair/typebox';
import { amount } from '@/shared/api/money-parts';
import { WHEN } from '@/shared/api/parts';
import { oneOf } from '@/shared/schema-parts';
import { BankDetails } from '../schemas';
import { WITHDRAWAL_STATUSES } from '../withdrawal-statuses';

export const DEPOSIT_METHODS = ['cashier', 'bank'] as const;

export const Deposit = Type.Object({
  id: Type.String(),
  method: oneOf(DEPOSIT_METHODS),
  status: oneOf(['pending', 'processing', 'review', 'paid', 'failed', 'expired', 'cancelled'], {
    description: '"review" means that the cashier reported another amount, and staff will decide.',
  }),
  amount: amount(),
  fee: amount(),
  reference: Type.String({ description: 'Short, for a bank statement.' }),
  paymentUrl: Type.Optional(Type.String({ description: 'Where to pay, while that is still possible.' })),
  bank: Type.Optional(BankDetails),
  payByStr: Type.Optional(Type.String({ description: 'When a pending deposit expires.' })),
  blocked: Type.Optional(
    Type.Boolean({
      description: 'It is pending, and a limit or a break that came since rules out paying it.',
    }),
  ),
  withdrawOnly: Type.Optional(amount('The part that came during a break or over a limit.')),
  reason: Type.Optional(Type.String()),
  ...WHEN,
});

export type Deposit = Static<typeof Deposit>;

export const PayoutDetails = Type.Object({
  bankName: Type.String(),
  accountName: Type.String(),
  accountNumber: Type.String({ description: 'A member sees only its end.' }),
});

export type PayoutDetails = Static<typeof PayoutDetails>;

export const Withdrawal = Type.Object({
  id: Type.String(),
  status: oneOf(WITHDRAWAL_STATUSES),
  amount: amount('Taken from the wallet.'),
  fee: amount(),
  sent: amount('The amount less the fee.'),
  arrived: Type.Optional(amount('What the member says did arrive.')),
  missing: Type.Optional(amount()),
  refunded: Type.Optional(amount()),
  payTo: PayoutDetails,
  secondsLeft: Type.Optional(Type.Integer({ description: 'Until it counts as received.' })),
  proofIds: Type.Array(Type.String()),
  reason: Type.Optional(Type.String()),
  ...WHEN,
});

export type Withdrawal = Static<typeof Withdrawal>;
