import { and, eq, or, sql } from 'drizzle-orm';
import { recordPastPlay } from '@/server/features/protection/public';
import { queuePlay } from '@/server/features/reports/public';
import { lockWallet } from '@/server/ledger/post';
import { type NewActivity, recordActivity } from '@/server/platform/activity';
import { type BrandContext, inTransaction } from '@/server/platform/context';
import { rowsOf } from '@/server/platform/db/rows';
import { statement } from '@/server/platform/db/statement';
import { digest } from '@/server/platform/tokens';
import type { PastTransaction } from '@/server/providers/aggregator/contract';
import { Declined } from '@/server/providers/aggregator/protocol';
import type { Game } from '@/shared/features/games/endpoints/lobby';
import type { Purpose } from '@/shared/money/purposes';
import { type BetRow, bets, gameTransactions } from './tables';

/** A bet, win or rollback, whether a callback brought it or it was fetched. */
export interface Movement extends PastTransaction {
  memberId: string;
  atVendor: boolean;
  /** A bet's. */
  game?: Pick<Game, 'name' | 'vassalage' | 'gameType'>;
}

/** For a game that the catalogue lacks. */
export function unlistedGame(gameCode: string): NonNullable<Movement['game']> {
  return { name: gameCode, vassalage: '', gameType: 'RNG' };
}

type Settled = Pick<NewActivity, 'bets' | 'stakeSubMinor' | 'winSubMinor' | 'gameType' | 'placedAtMs'>;

/** What the statements below return for each bet that they settle. */
type Placed = { game_type: Game['gameType']; placed_ms: number };

const PLACED = 'game_type, round(extract(epoch from placed_at) * 1000)::float8 as placed_ms';

function settledFigures({ game_type: gameType, placed_ms: placedAtMs }: Placed, stake: string): Settled {
  return { bets: 1, stakeSubMinor: BigInt(stake), gameType, placedAtMs };
}

/** What a movement does to its member's money, and the bet that it belongs to. */
interface Effect extends Pick<BetRow, 'gameName' | 'atVendor'> {
  amountSubMinor: bigint;
  /** How it changes the figures of settled bets. */
  settled?: Settled;
}

const PURPOSES = { bet: 'stake', win: 'win', rollback: 'betRollback' } as const satisfies Record<
  string,
  Purpose
>;

/** Returns no row if the id is taken. For a bet it also inserts the bet's row. `is_late` means that its round has closed. */
const insertTransaction = statement<{ undone: boolean; is_late: boolean }>(
  'claim_game_transaction',
  `with claimed as (
     insert into game_transactions (tenant_id, id, kind, member_id, reference_id, amount_fine, fingerprint, closed_round, undone)
     values ($1, $2, $3, $4, $5, $6, $7, case when $15::boolean then $9::text end, exists (select from game_transactions
       where tenant_id = $1 and reference_id = $2 and member_id = $4 and kind = 'rollback'))
     on conflict do nothing returning undone),
   bet as (
     insert into bets (tenant_id, id, member_id, stake_fine, win_fine, placed_at, round, game_code, game_name, vassalage,
       game_type, at_vendor, status, rolled_back_at, draw, pick)
     select $1, $2, $4, $6, 0, $8::timestamptz, $9, $10, $11, $12, $13, $14::boolean,
       case when undone then 'rolledBack' else 'open' end, case when undone then $8::timestamptz end, $16, $17
     from claimed where $3 = 'bet')
   select undone, $3 = 'bet' and exists (select from game_transactions
     where tenant_id = $1 and closed_round = $9 and member_id = $4) as is_late from claimed`,
);

const addWin = statement<Placed & { game_name: string; at_vendor: boolean; open_stake: string | null }>(
  'add_win',
  `with before as (select stake_fine from bets where tenant_id = $1 and id = $2 and status = 'open')
   update bets set win_fine = win_fine + $4, status = 'settled', settled_at = coalesce(settled_at, $5::timestamptz)
   where tenant_id = $1 and id = $2 and member_id::text = $3 and status <> 'rolledBack'
   returning game_name, at_vendor, ${PLACED}, (select stake_fine::text from before) as open_stake`,
);

/** Vendors number their rounds for each game. The casts keep the planner to the index of rounds. */
const closeRound = statement<Placed & { stake: string }>(
  'close_round',
  `update bets set status = 'settled', settled_at = $5::timestamptz
   where tenant_id = $1 and round = $2 and member_id::text = $3 and status = 'open'
     and game_code = coalesce((select game_code from bets where tenant_id = $1 and id = $4), game_code)
   returning stake_fine::text as stake, ${PLACED}`,
);

function fingerprintOf({
  kind,
  memberId,
  referenceId = '',
  amountSubMinor,
  round,
  gameCode,
}: Movement): string {
  return digest(kind, memberId, referenceId, String(amountSubMinor), round, gameCode);
}

/** Whether this very movement was accepted before. Another under its id is declined. */
export async function isRepeat(context: BrandContext, movement: Movement): Promise<boolean> {
  const [first] = await context.db
    .select()
    .from(gameTransactions)
    .where(rowsOf(gameTransactions, context, { id: movement.id }));
  if (first && first.fingerprint !== fingerprintOf(movement))
    throw new Declined('RS_ERROR_DUPLICATE_TRANSACTION');
  return first !== undefined;
}

async function payWin(
  { db, tenant }: BrandContext,
  { referenceId, memberId, amountSubMinor, atMs }: Movement,
): Promise<Effect> {
  const [bet] = await addWin(
    db,
    tenant.id,
    referenceId,
    memberId,
    amountSubMinor,
    new Date(atMs).toISOString(),
  );
  if (!bet) throw new Declined('RS_ERROR_TRANSACTION_DOES_NOT_EXIST');
  const settled = {
    winSubMinor: amountSubMinor,
    ...(bet.open_stake !== null && settledFigures(bet, bet.open_stake)),
  };
  return { amountSubMinor, gameName: bet.game_name, atVendor: bet.at_vendor, settled };
}

/** Undoes a win, or a bet along with its wins, so the result is the same in whichever order they arrive. */
async function rollBack(
  tx: BrandContext,
  { referenceId: id = '', memberId, atMs }: Movement,
): Promise<Effect | undefined> {
  const { id: ownId, referenceId, kind, undone } = gameTransactions;
  const isNamed = or(eq(ownId, id), and(eq(referenceId, id), eq(kind, 'win')));
  const reversed = await tx.db
    .update(gameTransactions)
    .set({ undone: true })
    .where(
      and(rowsOf(gameTransactions, tx, { memberId }), isNamed, eq(undone, false), sql`${kind} <> 'rollback'`),
    )
    .returning();
  const named = reversed.find((each) => each.id === id);
  if (!named) return undefined;
  const [bet] = await tx.db
    .update(bets)
    .set(
      named.kind === 'bet'
        ? { status: 'rolledBack', rolledBackAtMs: atMs }
        : { winSubMinor: sql`${bets.winSubMinor} - ${named.amountSubMinor}` },
    )
    .where(rowsOf(bets, tx, { id: named.referenceId ?? id }))
    .returning();
  const amountSubMinor = reversed.reduce(
    (sum, each) => sum + (each.kind === 'bet' ? each.amountSubMinor : -each.amountSubMinor),
    0n,
  );
  if (!bet || bet.settledAtMs === null) return bet && { ...bet, amountSubMinor };
  const settled =
    named.kind === 'bet'
      ? {
          bets: -1,
          stakeSubMinor: -bet.stakeSubMinor,
          winSubMinor: -bet.winSubMinor,
          gameType: bet.gameType,
          placedAtMs: bet.placedAtMs,
        }
      : { winSubMinor: amountSubMinor };
  return { ...bet, amountSubMinor, settled };
}

/** `isUndone` means that its rollback came first. Such a win pays nothing, and still settles its bet. */
async function effectOf(
  tx: BrandContext,
  movement: Movement,
  isUndone: boolean,
): Promise<Effect | undefined> {
  const { kind, amountSubMinor, game, atVendor } = movement;
  if (kind === 'rollback') return rollBack(tx, movement);
  if (kind === 'win') return payWin(tx, isUndone ? { ...movement, amountSubMinor: 0n } : movement);
  return isUndone ? undefined : { amountSubMinor: -amountSubMinor, gameName: game?.name ?? '', atVendor };
}

/** Records a movement once, and posts what it changes. Resolves to the main wallet's balance. */
export function recordMovement(context: BrandContext, movement: Movement): Promise<bigint> {
  const { id, kind, memberId, referenceId, round, game } = movement;
  const at = new Date(movement.atMs).toISOString();
  return inTransaction(context, async (tx) => {
    const { db, tenant } = tx;
    // Locked first, so that a member's movements run one at a time and each sees all that came before it.
    const wallet = await lockWallet(tx, memberId);
    const [inserted] = await insertTransaction(
      db,
      ...[
        tenant.id,
        id,
        kind,
        memberId,
        referenceId,
        movement.amountSubMinor,
        fingerprintOf(movement),
        at,
        round || id,
      ],
      ...[
        movement.gameCode,
        game?.name,
        game?.vassalage,
        game?.gameType,
        movement.atVendor,
        movement.roundClosed,
        movement.draw,
        movement.pick,
      ],
    );
    if (!inserted) {
      await isRepeat(tx, movement);
      return wallet.balanceSubMinor();
    }
    const effect = await effectOf(tx, movement, inserted.undone);
    if (effect && !effect.atVendor && !(movement.isRecordOnly && effect.amountSubMinor === 0n))
      await wallet.post(
        { purpose: PURPOSES[kind], reference: id, note: effect.gameName },
        effect.amountSubMinor,
        'games',
      );
    if (kind === 'bet' && movement.atVendor && !movement.isRecordOnly)
      await recordPastPlay(tx, memberId, Math.min(movement.atMs, tx.nowMs));
    const lost =
      movement.roundClosed || inserted.is_late
        ? await closeRound(db, tenant.id, round || id, memberId, referenceId ?? id, at)
        : [];
    const changes = [effect?.settled ?? [], lost.map((bet) => settledFigures(bet, bet.stake))].flat();
    await queuePlay(tx, memberId, effect?.atVendor ? effect.amountSubMinor : 0n, changes);
    await recordActivity(
      tx,
      changes.map((change) => ({ memberId, atMs: movement.atMs, ...change })),
    );
    return wallet.balanceSubMinor();
  });
}
