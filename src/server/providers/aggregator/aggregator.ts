import { randomUUID } from 'node:crypto';
import type { BrandContext } from '../../platform/http/feature';
import { fieldsOf } from '../call-service';
import { ProviderError } from '../contracts';
import { ourKey } from './keys';
import { DEMO_CURRENCY, OPERATOR_API, postSigned, SANDBOX_VENDOR_PATH } from './protocol';

/** The sandbox vendor is called like any other, at an address on this server. */
export async function callAggregator(
  context: BrandContext,
  path: string,
  message: object,
): Promise<Record<string, unknown>> {
  const { aggregator } = context.tenant.operations;
  const { url, operatorId } =
    aggregator?.provider === 'hub88' ? aggregator : { url: SANDBOX_VENDOR_PATH, operatorId: 0 };
  const address = url.replace(/\/$/, '') + OPERATOR_API + path;
  const { ok, status, body } = await postSigned(context, address, await ourKey(context), {
    operator_id: operatorId,
    ...message,
  });
  if (!ok) throw new ProviderError('unavailable', `The game aggregator answered ${path} with ${status}`);
  return body;
}

export interface Launch {
  gameCode: string;
  /** Absent for a demo. */
  player?: { id: string; token: string };
  language: string;
  isMobile: boolean;
  lobbyUrl: string;
}

export async function gameUrl(
  context: BrandContext,
  { gameCode, player, language, isMobile, lobbyUrl }: Launch,
): Promise<URL> {
  const { id, currency, phoneCountry } = context.tenant;
  const { url } = await callAggregator(context, '/game/url', {
    user: player?.id,
    token: player?.token,
    game_code: gameCode,
    platform: isMobile ? 'GPL_MOBILE' : 'GPL_DESKTOP',
    sub_partner_id: id,
    currency: player ? currency.code : DEMO_CURRENCY,
    lang: language.split('-')[0],
    country: phoneCountry,
    lobby_url: lobbyUrl,
    // `lang` cannot tell the two Chinese scripts apart.
    meta: { locale: language },
  });
  // It goes into a frame of our own page, where any other scheme could run script.
  if (typeof url === 'string' && /^https?:\/\//.test(url) && URL.canParse(url)) return new URL(url);
  throw new ProviderError('unavailable', 'The game aggregator gave no web address for a game');
}

export interface VendorWallet {
  memberId: string;
  /** The vendor's name. */
  product: string;
}

function callWallet(
  context: BrandContext,
  action: string,
  { memberId, product }: VendorWallet,
  more = {},
): Promise<Record<string, unknown>> {
  const { id, currency } = context.tenant;
  const message = {
    user: memberId,
    product,
    sub_partner_id: id,
    currency: currency.code,
    request_uuid: randomUUID(),
  };
  return callAggregator(context, `/transfer_wallet/${action}`, { ...message, ...more });
}

export async function vendorBalance(context: BrandContext, wallet: VendorWallet): Promise<bigint> {
  const { status, balance } = await callWallet(context, 'balance', wallet);
  if (status === 'RS_OK' && Number.isInteger(balance)) return BigInt(balance as number);
  throw new ProviderError('unavailable', 'The game aggregator gave no balance');
}

/** Only these say that no money has moved for this id. Any other error could follow a first try that worked. */
const FINAL_REFUSALS = ['NOT_ENOUGH_MONEY', 'LIMIT_REACHED', 'USER_DISABLED', 'WRONG_CURRENCY'].map(
  (name) => `RS_ERROR_${name}`,
);

/** Rejects while the outcome is unknown. It is then asked again, with the same id. */
export async function transferAtVendor(
  context: BrandContext,
  {
    id,
    direction,
    amountFine,
    ...wallet
  }: VendorWallet & { id: string; direction: 'in' | 'out'; amountFine: bigint },
): Promise<'done' | 'refused'> {
  const action = direction === 'in' ? 'deposit' : 'withdraw';
  const { status } = await callWallet(context, action, wallet, { transaction_uuid: id, amount: amountFine });
  if (status === 'RS_OK') return 'done';
  if (FINAL_REFUSALS.includes(String(status))) return 'refused';
  throw new ProviderError('unavailable', `The game aggregator has not said how transfer ${id} went`);
}

export interface PastTransaction {
  kind: 'bet' | 'win' | 'rollback';
  id: string;
  referenceId?: string;
  gameCode: string;
  round: string;
  roundClosed: boolean;
  amountFine: bigint;
  atMs: number;
}

const KINDS: Readonly<Record<string, PastTransaction['kind']>> = {
  TK_BET: 'bet',
  TK_FREE_BET: 'bet',
  TK_WIN: 'win',
  TK_FREE_WIN: 'win',
  TK_JP_WIN: 'win',
  TK_BONUS_WIN: 'win',
  TK_ROLLBACK: 'rollback',
};

function readTransaction(listed: unknown): PastTransaction[] {
  const fields = fieldsOf(listed);
  const text = (key: string): string => (typeof fields[key] === 'string' ? fields[key] : '');
  const [kind, id, status] = [KINDS[text('kind')], text('transaction_uuid'), text('transaction_status')];
  if (!kind || (status !== 'TS_SUCCESS' && status !== 'TS_ROLLEDBACK')) return [];
  const amount = text('kind') === 'TK_FREE_BET' ? 0 : (fields.amount ?? 0);
  // Its times are in UTC, and need not say so.
  const atMs = Date.parse(text('inserted_at').replace(/(T[\d:.]+)$/, '$1Z'));
  if (!id || !Number.isSafeInteger(amount) || Number.isNaN(atMs))
    throw new ProviderError(
      'unavailable',
      'The game aggregator listed a transaction without its id, amount or time',
    );
  const transaction = {
    kind,
    id,
    referenceId: text('reference_transaction_uuid') || undefined,
    gameCode: text('game_code'),
    round: text('round'),
    roundClosed: fields.round_closed === true,
    amountFine: BigInt(amount as number),
    atMs,
  };
  const undoing = { ...transaction, kind: 'rollback', id: `${id} undone`, referenceId: id } as const;
  // A prize that names no bet, such as a jackpot's, is recorded as the win of a bet of nothing.
  const free = { ...transaction, kind: 'bet', id: `${id} stake`, amountFine: 0n } as const;
  const own =
    kind === 'win' && !transaction.referenceId
      ? [free, { ...transaction, referenceId: free.id }]
      : [transaction];
  return status === 'TS_ROLLEDBACK' ? [...own, undoing] : own;
}

/** A member's play in vendors' own wallets, of which no callback tells us. */
export async function pastTransactions(
  context: BrandContext,
  memberId: string,
  fromMs: number,
  untilMs: number,
): Promise<PastTransaction[]> {
  const [start_time, end_time] = [fromMs, untilMs].map((ms) => new Date(ms).toISOString().slice(0, 19));
  const message = { user: memberId, sub_partner_id: context.tenant.id, start_time, end_time };
  return Object.values(await callAggregator(context, '/transactions/list', message)).flatMap(readTransaction);
}
