import { type TInteger, type TOptional, Type } from '@sinclair/typebox';
import type { Endpoint } from '@/shared/api/endpoint';
import {
  amount,
  AMOUNT_AND_FEE,
  Balance,
  History,
  HISTORY_FILTER,
  HISTORY_PAGE,
} from '@/shared/api/money-parts';
import { CsvFile, Id, maybeTyped, NOTHING } from '@/shared/api/parts';
import { oneOf } from '@/shared/schema-parts';
import { MEMBERS, SANDBOX } from '@/shared/tenant/gate';
import { DEPOSIT_GATE, DOWNLINE_TRANSFER_GATE, SANDBOX_CASHIER_GATE, UPLINE_TRANSFER_GATE } from '../gates';
import { Deposit, DEPOSIT_METHODS } from './parts';

/** Passive, because live events make the site ask again without the member doing anything. */
export const WALLET_READ = {
  method: 'GET',
  moduleId: 'FUNDTRANS3',
  gate: MEMBERS,
  passive: true,
  topic: 'wallet',
  request: NOTHING,
} as const;

export const WALLET_WRITE = { method: 'POST', moduleId: 'FUNDTRANS3', gate: MEMBERS } as const;

const transfer = {
  ...WALLET_WRITE,
  encrypted: true,
  movesMoney: true,
  protection: ['transfer'],
  request: Type.Object({ ...AMOUNT_AND_FEE, paymentPassword: maybeTyped() }),
  response: Type.Object({ id: Type.String(), amount: amount(), fee: amount(), ...Balance.properties }),
} as const;

const holds = (what: string): TOptional<TInteger> =>
  Type.Optional(
    Type.Integer({ description: `1 if the member holds ${what} contract, else 0. Only with AGENTPOLICY3.` }),
  );

export const walletEndpoints = {
  merchantWallet: {
    method: 'GET',
    path: '/wps/relay/GCS_merchantWallet',
    moduleId: 'FUNDTRANS3',
    summary: 'Whether one balance serves every game',
    request: NOTHING,
    response: Type.Object({ isSingle: Type.Boolean() }),
  },
  balance: {
    ...WALLET_READ,
    path: '/wps/v2/wallets/balance',
    summary: "The member's balance",
    response: Balance,
  },
  funds: {
    ...WALLET_READ,
    path: '/wps/member/info/funds/consolidated',
    summary: "All of the member's money, wherever it stands",
    response: Type.Object({
      ...Balance.properties,
      inGames: amount("In vendors' wallets and on open bets."),
      stale: Type.Optional(
        Type.Boolean({ description: 'The aggregator did not answer, so `inGames` is as last heard.' }),
      ),
      withdrawOnly: amount('The part of `available` that cannot be staked or sent on.'),
      playable: amount('The rest of it.'),
      pendingDeposits: amount(),
      unconfirmedWithdrawals: amount('Sent, and awaiting receipt or disputed.'),
      deposited: amount('In the last 30 days.'),
      withdrawn: amount('In the last 30 days, less refunds.'),
      divtypereq: holds('a dividend'),
      dailysalreqtype: holds('a daily wage'),
      contracthoursalreq: holds('an hourly salary'),
      realtimesalreqtype: holds('a real-time salary'),
    }),
  },
  transactions: {
    ...WALLET_READ,
    path: '/wps/wallet/transactions',
    summary: "A page of the member's history",
    request: Type.Object({ ...HISTORY_FILTER, ...HISTORY_PAGE }),
    response: History,
  },
  exportTransactions: {
    method: 'GET',
    moduleId: 'FUNDTRANS3',
    gate: MEMBERS,
    path: '/wps/wallet/transactions/export',
    summary: 'The history as CSV, up to 10,000 rows',
    request: Type.Object(HISTORY_FILTER),
    response: CsvFile,
  },
  transferToUpline: {
    ...transfer,
    path: '/wps/wallet/transfers/upline',
    summary: "Send money to the member's agent",
    gate: UPLINE_TRANSFER_GATE,
  },
  transferToDownline: {
    ...transfer,
    path: '/wps/wallet/transfers/downline',
    summary: "Send money to someone in the agent's team",
    gate: DOWNLINE_TRANSFER_GATE,
    request: Type.Object({ memberId: Id, ...transfer.request.properties }),
  },
  deposit: {
    ...WALLET_WRITE,
    path: '/wps/wallet/deposits',
    summary: 'Start a deposit',
    protection: ['deposit'],
    gate: DEPOSIT_GATE,
    movesMoney: true,
    request: Type.Object({
      ...AMOUNT_AND_FEE,
      method: Type.Optional(
        oneOf(DEPOSIT_METHODS, { description: 'Defaults to the first that the brand has.' }),
      ),
    }),
    response: Deposit,
  },
  deposits: {
    ...WALLET_READ,
    path: '/wps/wallet/deposits',
    summary: "The member's last 20 deposits, unpaid ones first",
    response: Type.Array(Deposit),
  },
  cancelDeposit: {
    ...WALLET_WRITE,
    method: 'DELETE',
    path: '/wps/wallet/deposits/{id}',
    summary: 'Cancel an unpaid deposit, so that it no longer counts towards a limit',
    request: Type.Object({ id: Id }),
    response: Deposit,
  },
  sandboxCashier: {
    ...WALLET_WRITE,
    path: '/wps/payments/sandbox',
    summary: 'Have the sandbox cashier send its notice for an order',
    protection: ['arrival'],
    gate: SANDBOX_CASHIER_GATE,
    request: Type.Object({
      order: Type.String({ maxLength: 2000, description: "The query string of the deposit's paymentUrl." }),
      outcome: oneOf(['pay', 'fail', 'delay']),
    }),
    response: NOTHING,
  },
  completeDeposit: {
    ...WALLET_WRITE,
    path: '/sandbox/deposits/{id}/complete',
    summary: 'Pay a deposit',
    protection: ['arrival'],
    gate: SANDBOX,
    alwaysAnswers: true,
    request: Type.Object({ id: Id }),
    response: Deposit,
  },
} satisfies Record<string, Endpoint>;
