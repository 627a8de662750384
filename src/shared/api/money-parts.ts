import { type Static, type TString, Type } from '@sinclair/typebox';
import { ENTRY_KINDS, PURPOSE_NAMES } from '../money/purposes';
import { oneOf } from '../schema-parts';
import { DAYS, WHEN } from './parts';

export function amount(description?: string): TString {
  return Type.String({ pattern: '^-?\\d+(\\.\\d+)?$', description });
}

/** An amount in a request. The handler parses it, because it can give a clearer message than the schema. */
export function amountIn(description = 'A decimal string in major units, such as "10.50".'): TString {
  return Type.String({ maxLength: 40, description });
}

export const AMOUNT_AND_FEE = {
  amount: amountIn(),
  expectedFee: Type.Optional(
    amountIn('The fee that the member was shown. If it would be another, the call is refused.'),
  ),
};

export const Balance = Type.Object({
  currency: Type.String(),
  available: amount(),
  held: amount(
    'Set aside for withdrawals that staff have yet to pay, and transfers that a vendor has yet to confirm.',
  ),
  total: amount(),
});

export const HISTORY_FILTER = { kind: Type.Optional(oneOf(ENTRY_KINDS)), ...DAYS };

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

export const Proof = Type.Object({ dataUrl: Type.String() });

export type Balance = Static<typeof Balance>;
type Entry = Static<typeof Entry>;
export type History = Static<typeof History>;
