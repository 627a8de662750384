import { randomUUID } from 'node:crypto';
import { expect } from '@playwright/test';
import { fillPath } from '@/shared/api/call-path';
import { hasBody } from '@/shared/api/has-body';
import { ENDPOINTS } from '@/shared/app/definitions';
import { call } from '../../scripts/bench/load.js';
import { BANK, DEMO_ADMIN, PAY_TO, PAYMENT_PASSWORD } from './money';
import { PASSWORD } from './player';
import { SLOT } from './slot';

const paymentPassword = PAYMENT_PASSWORD;

const OFFERS = [
  { kind: 'raffle', validBetPerTicket: '1', maxTickets: 3, prizes: [{ amount: '1.50', weight: 1 }] },
  { kind: 'depositMatch', percent: 10, minDeposit: '20', maxBonus: '4' },
  { kind: 'activity', amount: '10' },
];

export function keyedBrand(walletType) {
  return {
    'catalogue.json': [SLOT],
    'operations.json': { cashier: 'none', bankTransfer: BANK, wallet: { type: walletType } },
    'content/promotions.json': OFFERS.map((offer) => ({
      id: offer.kind.toLowerCase(),
      type: 'special',
      offer,
    })),
    'content/points.json': {
      validBetPerPoint: '0.01',
      convert: { points: 10, amount: '1' },
      items: [{ id: 'cap', title: 'A cap', points: 50 }],
    },
  };
}

/** Makes a brand's calls from outside the browser. */
function callerAt(url, token) {
  const { host, port } = new URL(url);
  return async (name, input = {}) => {
    const { method, path } = ENDPOINTS[name];
    const [filled, rest] = fillPath(path, input);
    const headers = { host, 'idempotency-key': randomUUID() };
    const value = await (hasBody(method)
      ? call({ port }, method, filled, { token, headers, body: rest })
      : call({ port }, method, `${filled}?${new URLSearchParams(rest)}`, { token, headers }));
    if (value.success === false) throw new Error(`${name}: ${value.message}`);
    return value;
  };
}

export async function staffAt(url, username = DEMO_ADMIN.username) {
  const { token } = await callerAt(url)('staffLogin', { ...DEMO_ADMIN, username });
  return Object.assign(callerAt(url, token), { token });
}

/** A new member with 100.00. */
export async function memberAt(url, more) {
  const username = `m${randomUUID().slice(0, 8)}`;
  const account = { username, password: PASSWORD, paymentPassword, balance: '100', ...more };
  const { token, userInfo } = await callerAt(url)('sandboxMember', account);
  return Object.assign(callerAt(url, token), { token, username, id: userInfo.id });
}

const available = async ({ member }) => (await member('balance')).available;
const points = async ({ member }) => (await member('points')).points;
const paid = async ({ member }) => (await member('bonuses')).paid;
const launch = async ({ member }) =>
  new URL((await member('launchGame', { gameCode: SLOT.gameCode })).url, 'http://any');
const askToDeposit = ({ member }) => member('deposit', { amount: '20', method: 'bank' });
const addAccount = ({ member }) => member('addPayoutAccount', { ...PAY_TO, paymentPassword });

/** Earns 200 points and two raffle tickets. */
async function betTwo(scene) {
  await scene.member('sandboxPlay', { session: (await launch(scene)).hash.slice(1), stake: '2' });
  await expect.poll(() => points(scene), { intervals: [100] }).toBe(200);
}

const paying = (fields) => ({ ...fields, 'Payment password': paymentPassword });
const rowOf = ({ page, member }) => page.getByRole('row', { name: member.username });

/**
 * The form of each call that takes an Idempotency-Key.
 *
 * - `prepare` gives the member what the form needs, `path` is its page, and `within` its part of that page.
 * - `open` is the button that opens its dialog, `fields` is what is typed, and `send` the button that sends it.
 * - `effect` reads what the call changes, and `once` is its value after one call.
 * - `isSpent` means that one call leaves nothing to send again, so a page that is loaded afterwards has no such form.
 */
export const KEYED_FORMS = {
  deposit: {
    path: '/member/deposit',
    fields: { Amount: '20' },
    send: 'deposit.go.bank',
    effect: async ({ member }) => (await member('deposits')).length,
    once: 1,
  },
  withdraw: {
    prepare: addAccount,
    path: '/member/withdraw',
    fields: paying({ Amount: '10' }),
    send: 'wallet.withdraw',
    effect: available,
    once: '90.00',
  },
  transferToUpline: {
    account: { facts: ['hasUpline'] },
    path: '/member/transfer',
    fields: paying({ Amount: '10' }),
    send: 'form.send',
    effect: available,
    once: '90.00',
  },
  transferToDownline: {
    account: { role: 'agent' },
    prepare: ({ url, member }) => memberAt(url, { upline: member.username }),
    path: '/agent/downline',
    open: /^Send money to/,
    fields: paying({ Amount: '10' }),
    send: 'form.send',
    effect: available,
    once: '90.00',
  },
  walletTransfer: {
    walletType: 'transfer',
    prepare: ({ member }) =>
      member('walletTransfer', { vassalage: SLOT.vassalage, direction: 'in', amount: '5' }),
    path: '/member/gameWallets',
    open: /^OWN €/,
    fields: { Amount: '10' },
    send: 'gameWallet.send',
    effect: available,
    once: '85.00',
  },
  sandboxPlay: {
    path: async (scene) => (await launch(scene)).href.replace('http://any', ''),
    send: 'sandbox.play.slot',
    effect: async ({ member }) => (await member('bets')).total,
    once: 1,
  },
  claimOffer: { prepare: betTwo, path: '/member/rewards', send: 'claim.draw', effect: paid, once: '1.50' },
  claimBonus: {
    async prepare(scene) {
      await scene.member('joinOffer', { id: 'depositmatch' });
      await scene.staff('decideDeposit', { id: (await askToDeposit(scene)).id, decision: 'confirm' });
      await expect
        .poll(async () => (await scene.member('bonuses')).locked, { intervals: [100] })
        .toBe('2.00');
    },
    path: '/member/bonuses',
    send: 'claim.claim',
    isSpent: true,
    effect: paid,
    once: '2.00',
  },
  redeemPoints: {
    prepare: betTwo,
    path: '/pointMall',
    open: 'mall.redeem',
    fields: paying({ 'field.delivery': '1 Harbour Road' }),
    send: 'mall.redeem',
    effect: points,
    once: 150,
  },
  convertPoints: {
    prepare: betTwo,
    path: '/pointMall',
    open: 'mall.convert',
    fields: paying({ 'field.points': '30' }),
    send: 'mall.convert',
    effect: points,
    once: 170,
  },
  adjustBalance: {
    path: ({ member }) => `/office/members/${member.id}`,
    open: 'Add money',
    fields: { Amount: '5', Reason: 'Goodwill' },
    send: 'Add money',
    effect: available,
    once: '105.00',
  },
  sendMessage: {
    prepare: ({ member }) => member('setMarketing', { marketing: true }),
    path: '/office/messages',
    open: 'Send to everyone',
    fields: { Title: 'News', Text: 'We have new games.' },
    send: 'Send to everyone',
    effect: async ({ member }) => (await member('messages')).total,
    once: 1,
  },
  decideDeposit: {
    prepare: askToDeposit,
    path: '/office/deposits',
    within: rowOf,
    open: 'Confirm',
    send: 'Confirm',
    isSpent: true,
    effect: available,
    once: '120.00',
  },
  decideWithdrawal: {
    prepare: async (scene) =>
      scene.member('withdraw', {
        amount: '10',
        payoutAccountId: (await addAccount(scene)).id,
        paymentPassword,
      }),
    path: '/office/withdrawals',
    within: rowOf,
    open: 'Reject',
    fields: { Reason: 'Wrong account' },
    send: 'Reject',
    isSpent: true,
    effect: available,
    once: '100.00',
  },
  decideGameTransfer: {
    walletType: 'transfer',
    // The sandbox's vendor always answers, so a transfer in doubt has to be written in.
    prepare: ({ member, query }) =>
      query(`insert into game_transfers (tenant_id, member_id, created_at, vassalage, product, direction, amount_fine, status, due_at)
        values ('lossy-transfer', '${member.id}', now() - interval '1 hour', 'OWN', 'OWN', 'out', 500000, 'pending', now() + interval '1 hour')`),
    path: '/office/gameWallets',
    within: rowOf,
    open: 'Moved',
    fields: { Reason: 'It is in their portal' },
    send: 'Moved',
    isSpent: true,
    effect: available,
    once: '105.00',
  },
  decideClaim: {
    prepare: ({ member }) => member('enterActivity', { id: 'activity', comment: 'I shared it' }),
    path: '/office/claims',
    within: rowOf,
    open: 'Approve',
    send: 'Approve',
    isSpent: true,
    effect: available,
    once: '110.00',
  },
  decideRedemption: {
    async prepare(scene) {
      await betTwo(scene);
      await scene.member('redeemPoints', { itemId: 'cap', delivery: '1 Harbour Road', paymentPassword });
    },
    path: '/office/redemptions',
    within: rowOf,
    open: 'Reject',
    fields: { Reason: 'Out of stock' },
    send: 'Reject',
    isSpent: true,
    effect: points,
    once: 200,
  },
};
