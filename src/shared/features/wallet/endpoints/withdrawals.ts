import { Type } from '@sinclair/typebox';
import type { Endpoint } from '@/shared/api/endpoint';
import { AMOUNT_AND_FEE, amountIn, Proof } from '@/shared/api/money-parts';
import { Id, Images, maybeTyped, NOTHING } from '@/shared/api/parts';
import { MEMBERS } from '@/shared/tenant/gate';
import { PayoutDetails, Withdrawal } from './parts';
import { WALLET_READ, WALLET_WRITE } from './wallet';

const PayoutAccount = Type.Object({ id: Type.String(), ...PayoutDetails.properties });

const name = Type.String({ maxLength: 100 });

export const withdrawalEndpoints = {
  payoutAccounts: {
    ...WALLET_READ,
    path: '/wps/wallet/payoutAccounts',
    summary: 'Where the member can be paid',
    response: Type.Object({
      content: Type.Array(PayoutAccount),
      holder: Type.Optional(
        Type.String({ description: 'The name on file, which a new account must be in.' }),
      ),
    }),
  },
  addPayoutAccount: {
    ...WALLET_WRITE,
    path: '/wps/wallet/payoutAccounts',
    summary: 'Add a payout account',
    encrypted: true,
    request: Type.Object({
      bankName: name,
      accountName: name,
      accountNumber: name,
      paymentPassword: maybeTyped(),
    }),
    response: PayoutAccount,
  },
  removePayoutAccount: {
    ...WALLET_WRITE,
    method: 'DELETE',
    path: '/wps/wallet/payoutAccounts/{id}',
    summary: 'Remove a payout account. Withdrawals already asked for still go to it',
    request: Type.Object({ id: Id }),
    response: NOTHING,
  },
  withdraw: {
    ...WALLET_WRITE,
    path: '/wps/wallet/withdrawals',
    summary: 'Ask for a withdrawal. The money is held until staff pay or reject it',
    protection: ['withdrawal'],
    encrypted: true,
    movesMoney: true,
    request: Type.Object({ ...AMOUNT_AND_FEE, payoutAccountId: Id, paymentPassword: maybeTyped() }),
    response: Withdrawal,
  },
  withdrawals: {
    ...WALLET_READ,
    path: '/wps/wallet/withdrawals',
    summary: "The member's open withdrawals and last 20 others, newest first",
    alwaysAnswers: true,
    response: Type.Array(Withdrawal),
  },
  confirmReceipt: {
    ...WALLET_WRITE,
    path: '/wps/wallet/withdrawals/{id}/received',
    summary: 'Say that a withdrawal arrived',
    alwaysAnswers: true,
    request: Type.Object({ id: Id }),
    response: Withdrawal,
  },
  disputeReceipt: {
    ...WALLET_WRITE,
    path: '/wps/wallet/withdrawals/{id}/dispute',
    summary: 'Say that a withdrawal, or part of it, did not arrive, with at least one image',
    alwaysAnswers: true,
    multipart: true,
    request: Type.Object({
      id: Id,
      arrived: Type.Optional(amountIn('What did arrive, if anything.')),
      images: Images,
    }),
    response: Withdrawal,
  },
  proof: {
    method: 'GET',
    moduleId: 'FUNDTRANS3',
    gate: MEMBERS,
    path: '/wps/wallet/proofs/{id}',
    summary: "One of the member's own proof images",
    request: Type.Object({ id: Id }),
    response: Proof,
  },
} satisfies Record<string, Endpoint>;
