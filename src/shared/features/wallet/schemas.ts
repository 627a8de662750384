import { type Static, type TObject, type TOptional, type TString, Type } from '@sinclair/typebox';
import { closedObject, oneOf } from '@/shared/schema-parts';
import { stringOf } from '@/shared/tenant/schemas/parts';

function amount(description: string): TOptional<TString> {
  return Type.Optional(stringOf('amount', description));
}

function terms(
  what: string,
): TOptional<TObject<Record<'min' | 'max' | 'fixedFee' | 'feePercent', TOptional<TString>>>> {
  return Type.Optional(
    closedObject(
      {
        min: amount('The smallest amount, such as "10.00".'),
        max: amount('The largest amount at one time.'),
        fixedFee: amount('Taken out of each amount.'),
        feePercent: amount('Taken out as well, such as "1.5". It is rounded down.'),
      },
      { description: `Limits and fees for ${what}. By default there are none.` },
    ),
  );
}

export const WalletSettings = closedObject(
  {
    type: Type.Optional(
      oneOf(['seamless', 'transfer'], {
        description: 'One balance for every game ("seamless", the default), or one per vendor.',
      }),
    ),
    deposit: terms('a deposit'),
    withdrawal: terms('a withdrawal'),
    transfer: terms('a transfer to an upline or a downline'),
    maxStake: amount('The largest stake on one bet, with a seamless wallet.'),
    receiptMinutes: Type.Optional(
      Type.Integer({
        description:
          'How long a member has to say that a withdrawal did not arrive. Defaults to 4320, three days.',
        minimum: 1,
        maximum: 43_200,
      }),
    ),
  },
  { description: "How members' money is held and moved.", 'x-public': true },
);

export type WalletSettings = Static<typeof WalletSettings>;

export const BankDetails = closedObject(
  {
    bankName: Type.String({ description: 'The bank.', minLength: 1 }),
    accountName: Type.String({ description: "The account's holder.", minLength: 1 }),
    accountNumber: Type.String({ description: 'Its number, IBAN or payment key, in quotes.', minLength: 1 }),
  },
  { description: 'The account that members can pay into, for staff to confirm. Off unless given.' },
);
