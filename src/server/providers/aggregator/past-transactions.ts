import { digest } from '@/server/platform/tokens';
import { fieldsOf } from '../call-service';
import { ProviderError } from '../contracts';
import { callAggregator, type Connection } from './connection';
import type { PastTransaction, UnreadTransaction } from './contract';

const KINDS = new Map<string, PastTransaction['kind']>([
  ['TK_BET', 'bet'],
  ['TK_FREE_BET', 'bet'],
  ['TK_WIN', 'win'],
  ['TK_FREE_WIN', 'win'],
  ['TK_JP_WIN', 'win'],
  ['TK_BONUS_WIN', 'win'],
  ['TK_ROLLBACK', 'rollback'],
]);

const MAX_DETAIL_LENGTH = 100;

/** What a bet's `meta` says that it was on. Vendors put anything there, and none of it may stop a bet. */
export function detailsOf(meta: unknown): Pick<PastTransaction, 'draw' | 'pick'> {
  const read = (value: unknown): string | undefined =>
    (typeof value === 'string' && value.slice(0, MAX_DETAIL_LENGTH).replace(/[\p{Cc}\p{Cs}]/gu, '')) ||
    undefined;
  const { draw, pick } = fieldsOf(meta);
  return { draw: read(draw), pick: read(pick) };
}

/** A win that names no bet, such as a jackpot's, is recorded as the win of a bet of nothing. */
export function asPrize(win: PastTransaction): PastTransaction[] {
  const stake = {
    ...win,
    kind: 'bet',
    id: `${win.id} stake`,
    amountSubMinor: 0n,
    isRecordOnly: true,
  } as const;
  return [stake, { ...win, referenceId: stake.id }];
}

function readTransaction(
  fields: Record<string, unknown>,
  nowMs: number,
): (PastTransaction | UnreadTransaction)[] {
  const text = (key: string): string => (typeof fields[key] === 'string' ? fields[key] : '');
  const [kind, id, status] = [KINDS.get(text('kind')), text('transaction_uuid'), text('transaction_status')];
  if (status === 'TS_DECLINED') return [];
  const amount = text('kind') === 'TK_FREE_BET' ? 0 : (fields.amount ?? 0);
  const amountSubMinor = Number.isSafeInteger(amount) ? BigInt(amount as number) : undefined;
  // Its times are in UTC, and need not say so.
  const atMs = Date.parse(text('inserted_at').replace(/(T[\d:.]+)$/, '$1Z')) || undefined;
  const known = { id, gameCode: text('game_code'), amountSubMinor, atMs };
  const inRound = { round: text('round'), roundClosed: fields.round_closed === true };
  if (!id) return [{ ...known, id: digest(JSON.stringify(fields)), problem: 'It has no id' }];

  const undoing: PastTransaction = {
    ...{ ...known, ...inRound, kind: 'rollback', id: `${id} undone`, referenceId: id },
    ...{ amountSubMinor: amountSubMinor ?? 0n, atMs: atMs ?? nowMs },
  };
  const isUndone = status === 'TS_ROLLEDBACK';
  // Whatever it was, it counts for nothing once it is rolled back.
  const unread = (problem: string): [PastTransaction | UnreadTransaction] => [
    isUndone ? undoing : { ...known, problem },
  ];
  if (!kind) return unread(`Its kind is ${text('kind').slice(0, 60) || 'missing'}`);
  if (status !== 'TS_SUCCESS' && !isUndone)
    return unread(`Its status is ${status.slice(0, 60) || 'missing'}`);
  if (amountSubMinor === undefined || amountSubMinor < 0n)
    return unread('Its amount is not a whole number from zero up');
  if (atMs === undefined) return unread('It has no time');

  const referenceId = text('reference_transaction_uuid') || undefined;
  const transaction = {
    ...known,
    ...inRound,
    ...detailsOf(fields.meta),
    kind,
    referenceId,
    amountSubMinor,
    atMs,
  };
  const own = kind === 'win' && !referenceId ? asPrize(transaction) : [transaction];
  return isUndone ? [...own, undoing] : own;
}

export async function pastTransactions(
  connection: Connection,
  memberId: string,
  fromMs: number,
  untilMs: number,
): Promise<{ read: PastTransaction[]; unread: UnreadTransaction[] }> {
  const [start_time, end_time] = [fromMs, untilMs].map((ms) => new Date(ms).toISOString().slice(0, 19));
  const message = { user: memberId, sub_partner_id: connection.context.tenant.id, start_time, end_time };
  const list = await callAggregator(connection, '/transactions/list', message);
  if (Object.keys(list).some((key) => !/^\d+$/.test(key)))
    throw new ProviderError('unavailable', 'The game aggregator gave no list of transactions');
  const all = Object.values(list).flatMap((listed) =>
    readTransaction(fieldsOf(listed), connection.context.nowMs),
  );
  return { read: all.filter((each) => 'kind' in each), unread: all.filter((each) => 'problem' in each) };
}
