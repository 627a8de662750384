import { lockWallets } from '@/server/ledger/wallets';
import type { BrandContext, CallContext } from '@/server/platform/context';
import { moneyText, subMinorMajor } from '@/server/platform/http/amounts';
import { type ErrorCode, Refusal } from '@/server/platform/http/refusal';
import type { Act } from '@/shared/features/protection/barriers';
import type { Barrier, LimitKind } from '@/shared/features/protection/kinds';
import { type Check, CHECK_OF } from '@/shared/money/checks';
import type { Move } from '@/shared/money/posting';
import { subMinorPerMinor } from '@/shared/money/sub-minor';
import { barrierTo } from './barriers';
import { lockLimits, provenAccountIds } from './persons';
import { notePlayNow, unrecordedMinutes } from './sittings';
import { readStanding, type Standing } from './standing';
import { type Counting, roomLeft, roomsOnArrival } from './usage';
import { addWithdrawOnly, keepWithinBalance, returnShare, takeShare } from './withdraw-only';

/** A refusal for the member's own protection. */
export class Barred extends Refusal {}

/** A stake that came after the time limit was reached. Whoever catches it records the play, which its transaction could not. */
export class OutOfTime extends Barred {}

type Context = BrandContext & Partial<Pick<CallContext, 'language' | 'staff' | 'protection'>>;

const ERRORS: Record<Barrier, ErrorCode> = {
  restricted: 'play_restricted',
  register: 'register_unanswered',
  details: 'details_needed',
  identity: 'identity_needed',
  limits: 'limits_needed',
  prompt: 'limit_prompt_needed',
  time: 'time_limit_reached',
  realityCheck: 'reality_check_due',
};

/** Only calls in the endpoint table declare anything. A job or a callback is guarded all the same. */
function insistDeclared({ protection }: Context, check: Check): void {
  if (protection && !protection.includes(check))
    throw new Error(`This endpoint must declare the protection check "${check}"`);
}

async function admitted(context: Context, memberId: string, act: Act): Promise<Standing> {
  const standing = await readStanding(context, memberId);
  const barrier = await barrierTo(context, standing, act);
  if (barrier)
    throw new Barred(403, context.staff ? 'member_restricted' : ERRORS[barrier], undefined, { barrier });
  return standing;
}

function refuseAbove(
  context: Context,
  amountSubMinor: bigint,
  mostSubMinor: bigint | undefined,
  errorCode: ErrorCode,
): void {
  if (mostSubMinor === undefined || amountSubMinor <= mostSubMinor) return;
  const { tenant, language = tenant.defaultLanguage } = context;
  const left = subMinorMajor(context, mostSubMinor < 0n ? 0n : mostSubMinor);
  throw new Barred(403, errorCode, { 0: moneyText({ tenant, language }, left) }, { left }).about('amount');
}

/** Refuses an amount that is over a limit. */
async function keepToLimit(
  tx: Context,
  standing: Standing,
  kind: Exclude<LimitKind, 'time'>,
  amountSubMinor: bigint,
  counting?: Counting,
): Promise<void> {
  const roomSubMinor = await roomLeft(tx, standing, kind, counting);
  if (roomSubMinor === undefined || amountSubMinor <= roomSubMinor) return;
  const errorCode = `${kind}_limit_reached` as const;
  const { memberId, accountIds } = standing;
  // What is left would tell of the other account's play, and the two may only have had one address typed into them.
  if (accountIds.length > 1 && (await provenAccountIds(tx, memberId)).length < accountIds.length)
    throw new Barred(403, errorCode, { wording: 'error.limit_shared' }).about('amount');
  refuseAbove(tx, amountSubMinor, roomSubMinor, errorCode);
}

/** The time since the last play is recorded only by the next, which must not be taken if it comes after the limit. */
async function refuseIfTimeHasRunOut(tx: Context, standing: Standing): Promise<void> {
  const unrecorded = unrecordedMinutes(standing, tx.nowMs);
  if (unrecorded > 0n && unrecorded > ((await roomLeft(tx, standing, 'time')) ?? unrecorded))
    throw new OutOfTime(403, ERRORS.time, undefined, { barrier: 'time' });
}

function spareWithdrawOnly(
  tx: Context,
  { withdrawOnlySubMinor }: Standing,
  { amountSubMinor, availableSubMinor }: Move,
): void {
  if (withdrawOnlySubMinor > 0n)
    refuseAbove(tx, -amountSubMinor, availableSubMinor - withdrawOnlySubMinor, 'withdraw_only');
}

const ON_MOVE: Partial<Record<Check, (tx: Context, move: Move) => Promise<unknown>>> = {
  async arrival(tx, { memberId, amountSubMinor, feeSubMinor = 0n }) {
    if (amountSubMinor < 0n) return;
    const standing = await readStanding(tx, memberId);
    await lockLimits(tx, standing);
    const excessSubMinor =
      amountSubMinor - ((await roomsOnArrival(tx, [standing])).get(memberId) ?? amountSubMinor);
    const creditedSubMinor = amountSubMinor - feeSubMinor;
    if (excessSubMinor > 0n)
      await addWithdrawOnly(
        tx,
        memberId,
        excessSubMinor < creditedSubMinor ? excessSubMinor : creditedSubMinor,
      );
  },

  async transfer(tx, move) {
    const standing = await readStanding(tx, move.memberId);
    if (move.amountSubMinor < 0n) return spareWithdrawOnly(tx, standing, move);
    await lockLimits(tx, standing);
    const roomSubMinor = (await barrierTo(tx, standing, 'transfer'))
      ? 0n
      : await roomLeft(tx, standing, 'deposit');
    // Why is no business of the sender's.
    if (move.amountSubMinor > (roomSubMinor ?? move.amountSubMinor))
      throw new Barred(409, 'recipient_unavailable');
  },

  async stake(tx, move) {
    const standing = await admitted(tx, move.memberId, 'launch');
    await lockLimits(tx, standing);
    if (move.purpose === 'stake') await refuseIfTimeHasRunOut(tx, standing);
    for (const kind of ['stake', 'loss'] as const)
      await keepToLimit(tx, standing, kind, -move.amountSubMinor, { own: move.reference });
    if (move.amountSubMinor < 0n) spareWithdrawOnly(tx, standing, move);
    if (move.purpose === 'stake') await notePlayNow(tx, standing);
  },

  bonus: (tx, { memberId }) => admitted(tx, memberId, 'bonus'),

  async withdrawal(tx, move) {
    if (move.purpose === 'withdrawalHold') await takeShare(tx, move);
    else if (move.purpose !== 'withdrawalPayout') await returnShare(tx, move);
  },

  async owed(tx, move) {
    if (move.amountSubMinor < 0n && move.purpose !== 'gameWalletIn') await keepWithinBalance(tx, move);
  },
};

/** Every posting passes here, under its member's lock and in its transaction. */
export async function guardMove(tx: Context, move: Move): Promise<void> {
  const check = CHECK_OF[move.purpose];
  insistDeclared(tx, check);
  await ON_MOVE[check]?.(tx, move);
}

/** A deposit counts from when it is asked for. This holds the wallet's lock, so those asked for at once take turns. */
export async function guardDeposit(tx: Context, memberId: string, amountMinor: bigint): Promise<void> {
  insistDeclared(tx, 'deposit');
  await lockWallets(tx, [memberId]);
  const standing = await admitted(tx, memberId, 'deposit');
  await lockLimits(tx, standing);
  await keepToLimit(tx, standing, 'deposit', amountMinor * subMinorPerMinor(tx.tenant.currency.decimals));
}

/** Whether a deposit that was asked for earlier would still be taken. A limit or a break may have come since. */
export async function mayStillDeposit(
  context: Context,
  { id, memberId, amountMinor }: { id: string; memberId: string; amountMinor: bigint },
): Promise<boolean> {
  const standing = await readStanding(context, memberId);
  if (await barrierTo(context, standing, 'deposit')) return false;
  const roomSubMinor = await roomLeft(context, standing, 'deposit', { own: id });
  return (
    roomSubMinor === undefined ||
    amountMinor * subMinorPerMinor(context.tenant.currency.decimals) <= roomSubMinor
  );
}

/** For what moves no money yet. */
export async function guardAct(
  context: Context,
  memberId: string,
  act: 'launch' | 'demo' | 'bonus',
): Promise<void> {
  insistDeclared(context, act);
  const standing = await admitted(context, memberId, act);
  if (act === 'launch') await notePlayNow(context, standing);
}
