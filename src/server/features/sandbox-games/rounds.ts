import { randomInt, randomUUID } from 'node:crypto';
import { and, eq, lte, type SQL } from 'drizzle-orm';
import { type BrandContext, inTransaction } from '@/server/platform/context';
import { forEachRow, type Job } from '@/server/platform/jobs';
import { sandboxKey } from '@/server/providers/aggregator/keys';
import { CALLBACK_PATH, type CallbackName, postSigned } from '@/server/providers/aggregator/protocol';
import { ProviderError } from '@/server/providers/contracts';
import { outcomeAt, outcomeCount, sandboxKindOf, winOn } from '@/shared/features/sandbox-games/game-rules';
import { digitsOf, drawAfter } from './draws';
import { type Round, vendorRounds, type VendorSession } from './tables';
import { creditWallet, debitWallet } from './wallets';

/** How long a call to the operator may go unanswered before the job takes the round over. */
const REPLY_TIMEOUT_MS = 15_000;

/** A ticket bought this close to a draw is for the next one, since nodes' clocks differ. */
const SALES_CLOSE_MS = 2000;

type PlayerInGame = Pick<Round, 'player' | 'token' | 'gameCode'>;

export async function callOperator(
  context: BrandContext,
  name: CallbackName,
  { player, token, gameCode }: PlayerInGame,
  more = {},
): Promise<Record<string, unknown>> {
  const message = { user: player, token, game_code: gameCode, request_uuid: randomUUID(), ...more };
  const { ok, status, body } = await postSigned(
    context,
    CALLBACK_PATH + name,
    await sandboxKey(context, 'vendor'),
    message,
  );
  if (!ok)
    throw new ProviderError('unavailable', `The wallet answered the sandbox vendor's ${name} with ${status}`);
  return body;
}

/** The bet has the round's id, and what follows it has that id with its own kind. */
export function transactionId({ id }: Round, kind: 'bet' | 'win' | 'rollback'): string {
  return kind === 'bet' ? id : `${id}-${kind}`;
}

const DICE_TOTALS: Readonly<Record<string, string>> = { under: '2–6', seven: '7', over: '8–12' };

/** What a bet was on, for the operator's history. It is in figures, which read the same in every language. */
export function metaOf({ numero, pick }: Round): object {
  return { draw: numero ?? undefined, pick: DICE_TOTALS[pick] ?? pick };
}

async function sendTransaction(
  context: BrandContext,
  round: Round,
  kind: 'bet' | 'win' | 'rollback',
  amount?: bigint,
): Promise<string> {
  const { status } = await callOperator(context, `/transaction/${kind}`, round, {
    transaction_uuid: transactionId(round, kind),
    reference_transaction_uuid: kind === 'bet' ? undefined : round.id,
    round: round.id,
    round_closed: kind !== 'bet',
    currency: context.tenant.currency.code,
    amount,
    meta: metaOf(round),
  });
  return String(status);
}

function isRound({ tenantId, id }: Pick<Round, 'tenantId' | 'id'>): SQL | undefined {
  return and(eq(vendorRounds.tenantId, tenantId), eq(vendorRounds.id, id));
}

/** Undefined if another node has changed its state first. */
async function updateRound(
  { db }: BrandContext,
  round: Round,
  changes: Partial<Round>,
): Promise<Round | undefined> {
  const [moved] = await db
    .update(vendorRounds)
    .set(changes)
    .where(and(isRound(round), eq(vendorRounds.state, round.state)))
    .returning();
  return moved;
}

async function draw(context: BrandContext, round: Round): Promise<Round | undefined> {
  const { gameType, gameCode, numero, stakeSubMinor, pick } = round;
  const kind = sandboxKindOf(gameType);
  const outcome = numero
    ? await digitsOf(context, gameCode, numero)
    : outcomeAt(kind, randomInt(outcomeCount(kind)));
  const winSubMinor = winOn(stakeSubMinor, kind, pick, outcome);
  return updateRound(context, round, {
    state: 'paying',
    outcome,
    winSubMinor,
    dueAtMs: context.nowMs + REPLY_TIMEOUT_MS,
  });
}

async function pay(context: BrandContext, round: Round): Promise<void> {
  const winSubMinor = round.winSubMinor ?? 0n;
  if (!round.holdsMoney) {
    const status = await sendTransaction(context, round, 'win', winSubMinor);
    if (status !== 'RS_OK' && status !== 'RS_ERROR_TRANSACTION_DOES_NOT_EXIST') return;
  }
  await inTransaction(context, async (tx) => {
    const done = await updateRound(tx, round, { state: 'done', dueAtMs: null, doneAtMs: tx.nowMs });
    if (done?.holdsMoney) await creditWallet(tx, round, winSubMinor);
  });
}

/** Takes a round that is due as far as it can go. Each step is safe to repeat, so a crash loses nothing. */
export async function advance(context: BrandContext, round: Round | undefined): Promise<void> {
  if (round?.state === 'waiting') return advance(context, await draw(context, round));
  if (round?.state === 'paying') return pay(context, round);
  // The bet call got no reply, so the bet is rolled back.
  if (round?.state === 'betting')
    return advance(context, await updateRound(context, round, { state: 'cancelling' }));
  if (round?.state === 'cancelling' && (await sendTransaction(context, round, 'rollback')) === 'RS_OK')
    await updateRound(context, round, { state: 'void', dueAtMs: null });
}

/** Resolves to the wallet's status. A repeat of an id plays nothing more. */
export async function play(
  context: BrandContext,
  session: VendorSession,
  bet: Pick<Round, 'id' | 'stakeSubMinor' | 'pick'>,
): Promise<string> {
  const { nowMs } = context;
  const { tenantId, player, token, gameCode, gameType, product, holdsMoney } = session;
  const ticket =
    sandboxKindOf(gameType) === 'lottery' ? drawAfter(session, nowMs + SALES_CLOSE_MS) : undefined;
  const waiting = {
    state: 'waiting',
    dueAtMs: ticket ? Date.parse(ticket.drawAt) : nowMs + REPLY_TIMEOUT_MS,
  } as const;
  const unpaid = { state: 'void', dueAtMs: null } as const;
  const values = {
    tenantId,
    player,
    token,
    gameCode,
    gameType,
    product,
    holdsMoney,
    ...bet,
    numero: ticket?.numero,
    createdAtMs: nowMs,
  };
  let round = await inTransaction(context, async (tx) => {
    const [made] = await tx.db
      .insert(vendorRounds)
      .values({ ...values, state: 'betting', dueAtMs: nowMs + REPLY_TIMEOUT_MS })
      .onConflictDoNothing()
      .returning();
    return made && holdsMoney
      ? updateRound(tx, made, (await debitWallet(tx, made, made.stakeSubMinor)) ? waiting : unpaid)
      : made;
  });
  if (!round) return 'RS_OK';
  let status = round.state === 'void' ? 'RS_ERROR_NOT_ENOUGH_MONEY' : 'RS_OK';
  if (round.state === 'betting') {
    status = await sendTransaction(context, round, 'bet', round.stakeSubMinor);
    round = await updateRound(context, round, status === 'RS_OK' ? waiting : unpaid);
  }
  if (!ticket) await advance(context, round);
  return status;
}

export const finishRounds: Job = {
  everyMs: 2000,
  async run(job) {
    const due = await job.db
      .update(vendorRounds)
      .set({ dueAtMs: job.nowMs + REPLY_TIMEOUT_MS })
      .where(lte(vendorRounds.dueAtMs, job.nowMs))
      .returning();
    await forEachRow(job, due, advance);
  },
};
