import { and, eq, or, sql } from 'drizzle-orm';
import type { Game } from '../../../shared/api/games';
import type { Purpose } from '../../../shared/money/purposes';
import { lockFineWallet } from '../../ledger/post';
import { rowsOf } from '../../platform/db/rows';
import { statement } from '../../platform/db/statement';
import { type BrandContext, inTransaction } from '../../platform/http/feature';
import { digest } from '../../platform/tokens';
import type { PastTransaction } from '../../providers/aggregator/aggregator';
import { Declined } from '../../providers/aggregator/protocol';
import { type BetRow, bets, gameTransactions } from './tables';

/** A bet, win or rollback, whether a callback brought it or it was fetched. */
export interface Movement extends PastTransaction {
  memberId: string;
  atVendor: boolean;
  /** A bet's. */
  game?: Pick<Game, 'name' | 'vassalage' | 'gameType'>;
}

/** What a movement does to its member's money, and the bet that it belongs to. */
interface Effect extends Pick<BetRow, 'gameName' | 'atVendor'> {
  amountFine: bigint;
}

const PURPOSES = { bet: 'stake', win: 'win', rollback: 'betRollback' } as const satisfies Record<
  string,
  Purpose
>;

/** Gives no row if the id is taken. A bet's own row is written along with it. */
const claim = statement<{ undone: boolean }>(
  'claim_game_transaction',
  `with claimed as (
     insert into game_transactions (tenant_id, id, kind, member_id, reference_id, amount_fine, fingerprint, undone)
     values ($1, $2, $3, $4, $5, $6, $7, exists (select from game_transactions
       where tenant_id = $1 and reference_id = $2 and member_id = $4 and kind = 'rollback'))
     on conflict do nothing returning undone),
   bet as (
     insert into bets (tenant_id, id, member_id, stake_fine, win_fine, placed_at, round, game_code, game_name, vassalage,
       game_type, at_vendor, status, rolled_back_at)
     select $1, $2, $4, $6, 0, $8::timestamptz, $9, $10, $11, $12, $13, $14::boolean,
       case when undone then 'rolledBack' else 'open' end, case when undone then $8::timestamptz end
     from claimed where $3 = 'bet')
   select undone from claimed`,
);

const addWin = statement<{ game_name: string; at_vendor: boolean }>(
  'add_win',
  `update bets set win_fine = win_fine + $4, status = 'settled', settled_at = coalesce(settled_at, $5::timestamptz)
   where tenant_id = $1 and id = $2 and member_id::text = $3 and status <> 'rolledBack' returning game_name, at_vendor`,
);

/** Vendors number their rounds for each game. The casts keep the planner to the index of rounds. */
const closeRound = statement(
  'close_round',
  `update bets set status = 'settled', settled_at = $5::timestamptz
   where tenant_id = $1 and round = $2 and member_id::text = $3 and status = 'open'
     and game_code = (select game_code from bets where tenant_id = $1 and id = $4)`,
);

function fingerprintOf({ kind, memberId, referenceId = '', amountFine, round, gameCode }: Movement): string {
  return digest(kind, memberId, referenceId, String(amountFine), round, gameCode);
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
  { referenceId, memberId, amountFine, atMs }: Movement,
): Promise<Effect> {
  const [bet] = await addWin(db, tenant.id, referenceId, memberId, amountFine, new Date(atMs).toISOString());
  if (!bet) throw new Declined('RS_ERROR_TRANSACTION_DOES_NOT_EXIST');
  return { amountFine, gameName: bet.game_name, atVendor: bet.at_vendor };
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
        : { winFine: sql`${bets.winFine} - ${named.amountFine}` },
    )
    .where(rowsOf(bets, tx, { id: named.referenceId ?? id }))
    .returning();
  const amountFine = reversed.reduce(
    (sum, each) => sum + (each.kind === 'bet' ? each.amountFine : -each.amountFine),
    0n,
  );
  return bet && { ...bet, amountFine };
}

function effectOf(tx: BrandContext, movement: Movement): Effect | Promise<Effect | undefined> {
  const { kind, amountFine, game, atVendor } = movement;
  if (kind === 'bet') return { amountFine: -amountFine, gameName: game?.name ?? '', atVendor };
  return (kind === 'win' ? payWin : rollBack)(tx, movement);
}

/** Records a movement once, and posts what it changes. Resolves to the main wallet's balance. */
export function book(context: BrandContext, movement: Movement): Promise<bigint> {
  const { id, kind, memberId, referenceId, round, game } = movement;
  const at = new Date(movement.atMs).toISOString();
  return inTransaction(context, async (tx) => {
    const { db, tenant } = tx;
    // First, so that a member's movements take turns and each sees all that came before it.
    const wallet = await lockFineWallet(tx, memberId);
    const [claimed] = await claim(
      db,
      ...[
        tenant.id,
        id,
        kind,
        memberId,
        referenceId,
        movement.amountFine,
        fingerprintOf(movement),
        at,
        round || id,
      ],
      ...[movement.gameCode, game?.name, game?.vassalage, game?.gameType, movement.atVendor],
    );
    if (!claimed) {
      await isRepeat(tx, movement);
      return wallet.balanceFine();
    }
    const effect = claimed.undone && kind !== 'rollback' ? undefined : await effectOf(tx, movement);
    if (effect && !effect.atVendor)
      await wallet.post(
        { purpose: PURPOSES[kind], reference: id, note: effect.gameName },
        effect.amountFine,
        'games',
      );
    if (movement.roundClosed) await closeRound(db, tenant.id, round || id, memberId, referenceId ?? id, at);
    return wallet.balanceFine();
  });
}
