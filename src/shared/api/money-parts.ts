import { type Static, type TString, Type } from '@sinclair/typebox';
import { WITHDRAWAL_STATUSES } from '../lifecycles/withdrawal-statuses';
import { ENTRY_KINDS, PURPOSE_NAMES } from '../money/purposes';
import { oneOf } from '../schema-parts';
import { BankDetails } from '../tenant/schemas/wallet';
import { MAX_PROOFS } from '../money/proofs';

export const Id = Type.String({
  pattern: '^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$',
  patternErrorMessage: 'must be an id',
});

export function amount(description?: string): TString {
  return Type.String({ pattern: '^-?\\d+(\\.\\d+)?$', description });
}

/** The handler reads it, since it can say better what is wrong. */
export function amountIn(description = 'A decimal string in major units, such as "10.50".'): TString {
  return Type.String({ maxLength: 40, description });
}

export const AMOUNT_AND_FEE = {
  amount: amountIn(),
  expectedFee: Type.Optional(
    amountIn('The fee that the member was shown. If it would be another, the call is refused.'),
  ),
};

export const WHEN = {
  createdAt: Type.String({ description: 'ISO 8601.' }),
  dateStr: Type.String({ description: "In the caller's language and the brand's time zone." }),
};

export const Balance = Type.Object({
  currency: Type.String(),
  available: amount(),
  held: amount(
    'Set aside for withdrawals that staff have yet to pay, and transfers that a vendor has yet to confirm.',
  ),
  total: amount(),
});

const day = (description: string): TString =>
  Type.String({
    pattern: '^\\d{4}-\\d\\d-\\d\\d$',
    patternErrorMessage: 'must be a date such as 2027-01-15',
    description,
  });

export const DAYS = {
  from: Type.Optional(day("The first day, in the brand's time zone.")),
  to: Type.Optional(day('The last day.')),
};

export const HISTORY_FILTER = { kind: Type.Optional(oneOf(ENTRY_KINDS)), ...DAYS };

export const CsvFile = Type.Object({ fileName: Type.String(), csv: Type.String() });

export const HISTORY_PAGE = {
  cursor: Type.Optional(
    Type.String({
      pattern: '^[no]\\d{1,13}-\\d{1,15}$',
      patternErrorMessage: 'must come from an earlier page',
      description: 'From an earlier page.',
    }),
  ),
  pageSize: Type.Optional(Type.Integer({ minimum: 1, maximum: 200, description: 'Defaults to 20.' })),
};

const Entry = Type.Object({
  id: Type.String(),
  purpose: oneOf(PURPOSE_NAMES),
  kind: oneOf(ENTRY_KINDS),
  amount: amount('The change to the available balance.'),
  balance: amount('The available balance after it.'),
  detail: Type.Optional(
    Type.String({
      description: "The other member, the game, the vendor, a commission's period or staff's reason.",
    }),
  ),
  ...WHEN,
});

export const History = Type.Object({
  content: Type.Array(Entry, { description: 'Newest first.' }),
  olderCursor: Type.Optional(Type.String()),
  newerCursor: Type.Optional(Type.String()),
});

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

export const PayoutDetails = Type.Object({
  bankName: Type.String(),
  accountName: Type.String(),
  accountNumber: Type.String({ description: 'A member sees only its end.' }),
});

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

export const Images = Type.Optional(
  Type.Array(Type.Unsafe<Blob>({ 'x-upload': true, description: 'PNG or JPEG, up to 5 MB.' }), {
    maxItems: MAX_PROOFS,
  }),
);

export const Proof = Type.Object({ dataUrl: Type.String() });

export type Balance = Static<typeof Balance>;
export type Deposit = Static<typeof Deposit>;
type Entry = Static<typeof Entry>;
export type History = Static<typeof History>;
export type PayoutDetails = Static<typeof PayoutDetails>;
export type Withdrawal = Static<typeof Withdrawal>;
