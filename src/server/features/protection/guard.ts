import { lockWallets } from '@/server/ledger/wallets';
import type { BrandContext, CallContext } from '@/server/platform/context';
import { moneyText, majorFromSubMinor } from '@/server/platform/http/amounts';
import { type ErrorCode, Refusal } from '@/server/platform/http/refusal';
import type { ProtectedAction } from '@/shared/features/protection/barriers';
import type { Barrier, LimitKind } from '@/shared/features/protection/kinds';
import type { ProtectionCheck } from '@/shared/money/checks';
import type { Move } from '@/shared/money/posting';
import { subMinorPerMinor } from '@/shared/money/sub-minor';
import { barrierTo } from './barriers';
import { CHECK_OF } from './checks';
import { lockLimits, verifiedAccountIds } from './persons';
import { recordPlayNow, unrecordedMinutes } from './play-sessions';
import { readProtectionState, type ProtectionState } from './state';
import { type UsageOptions, remainingAllowance, depositAllowances } from './usage';
import { addWithdrawOnly, capWithdrawOnly, restoreWithdrawOnly, takeWithdrawOnly } from './withdraw-only';

/** A refusal for the member's own protection. */
export class ProtectionRefusal extends Refusal {}

/** A stake that came after the time limit was reached. Its transaction rolls back, so the caller must record the play. */
export class TimeLimitRefusal extends ProtectionRefusal {}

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

/** Only endpoints declare their checks. A job or a callback declares none, and is checked all the same. */
function assertCheckDeclared({ protection }: Context, check: ProtectionCheck): void {
  if (protection && !protection.includes(check))
    throw new Error(`This endpoint must declare the protection check "${check}"`);
}

async function refuseIfBarred(
  context: Context,
  memberId: string,
  action: ProtectedAction,
): Promise<ProtectionState> {
  const state = await readProtectionState(context, memberId);
  const barrier = await barrierTo(context, state, action);
  if (barrier)
    throw new ProtectionRefusal(403, context.staff ? 'member_restricted' : ERRORS[barrier], undefined, {
      barrier,
    });
  return state;
}

function refuseAbove(
  context: Context,
  amountSubMinor: bigint,
  maximumSubMinor: bigint | undefined,
  errorCode: ErrorCode,
): void {
  if (maximumSubMinor === undefined || amountSubMinor <= maximumSubMinor) return;
  const { tenant, language = tenant.defaultLanguage } = context;
  const left = majorFromSubMinor(context, maximumSubMinor < 0n ? 0n : maximumSubMinor);
  throw new ProtectionRefusal(403, errorCode, { 0: moneyText({ tenant, language }, left) }, { left }).about(
    'amount',
  );
}

/** Refuses an amount that is over a limit. */
async function enforceLimit(
  tx: Context,
  state: ProtectionState,
  kind: Exclude<LimitKind, 'time'>,
  amountSubMinor: bigint,
  options?: UsageOptions,
): Promise<void> {
  const allowanceSubMinor = await remainingAllowance(tx, state, kind, options);
  if (allowanceSubMinor === undefined || amountSubMinor <= allowanceSubMinor) return;
  const errorCode = `${kind}_limit_reached` as const;
  const { memberId, accountIds } = state;
  // The allowance would reveal the other account's play, and an unverified match may be a different person.
  if (accountIds.length > 1 && (await verifiedAccountIds(tx, memberId)).length < accountIds.length)
    throw new ProtectionRefusal(403, errorCode, { wording: 'error.limit_shared' }).about('amount');
  refuseAbove(tx, amountSubMinor, allowanceSubMinor, errorCode);
}

/** The time between two stakes is recorded by the second, so that one is refused if the gap would pass the limit. */
async function refuseIfTimeHasRunOut(tx: Context, state: ProtectionState): Promise<void> {
  const unrecorded = unrecordedMinutes(state, tx.nowMs);
  if (unrecorded > 0n && unrecorded > ((await remainingAllowance(tx, state, 'time')) ?? unrecorded))
    throw new TimeLimitRefusal(403, ERRORS.time, undefined, { barrier: 'time' });
}

function refuseToSpendWithdrawOnly(
  tx: Context,
  { withdrawOnlySubMinor }: ProtectionState,
  { amountSubMinor, availableSubMinor }: Move,
): void {
  if (withdrawOnlySubMinor > 0n)
    refuseAbove(tx, -amountSubMinor, availableSubMinor - withdrawOnlySubMinor, 'withdraw_only');
}

const CHECKS: Partial<Record<ProtectionCheck, (tx: Context, move: Move) => Promise<unknown>>> = {
  async arrival(tx, { memberId, amountSubMinor, feeSubMinor }) {
    if (amountSubMinor < 0n) return;
    const state = await readProtectionState(tx, memberId);
    await lockLimits(tx, state);
    const excessSubMinor =
      amountSubMinor - ((await depositAllowances(tx, [state])).get(memberId) ?? amountSubMinor);
    const creditedSubMinor = amountSubMinor - feeSubMinor;
    if (excessSubMinor > 0n)
      await addWithdrawOnly(
        tx,
        memberId,
        excessSubMinor < creditedSubMinor ? excessSubMinor : creditedSubMinor,
      );
  },

  async transfer(tx, move) {
    const state = await readProtectionState(tx, move.memberId);
    if (move.amountSubMinor < 0n) return refuseToSpendWithdrawOnly(tx, state, move);
    await lockLimits(tx, state);
    const allowanceSubMinor = (await barrierTo(tx, state, 'transfer'))
      ? 0n
      : await remainingAllowance(tx, state, 'deposit');
    // The sender is not told why, since that would reveal the recipient's limits or exclusion.
    if (move.amountSubMinor > (allowanceSubMinor ?? move.amountSubMinor))
      throw new ProtectionRefusal(409, 'recipient_unavailable');
  },

  async stake(tx, move) {
    const state = await refuseIfBarred(tx, move.memberId, 'launch');
    await lockLimits(tx, state);
    if (move.purpose === 'stake') await refuseIfTimeHasRunOut(tx, state);
    for (const kind of ['stake', 'loss'] as const)
      await enforceLimit(tx, state, kind, -move.amountSubMinor, { exceptId: move.reference });
    if (move.amountSubMinor < 0n) refuseToSpendWithdrawOnly(tx, state, move);
    if (move.purpose === 'stake') await recordPlayNow(tx, state);
  },

  bonus: (tx, { memberId }) => refuseIfBarred(tx, memberId, 'bonus'),

  async withdrawal(tx, move) {
    if (move.purpose === 'withdrawalHold') await takeWithdrawOnly(tx, move);
    else if (move.purpose !== 'withdrawalPayout') await restoreWithdrawOnly(tx, move);
  },

  async owed(tx, move) {
    if (move.amountSubMinor < 0n && move.purpose !== 'gameWalletIn') await capWithdrawOnly(tx, move);
  },
};

/** This feature's `postingGuard`: the ledger calls it for every member's move. */
export async function guardMove(tx: Context, move: Move): Promise<void> {
  const check = CHECK_OF[move.purpose];
  assertCheckDeclared(tx, check);
  await CHECKS[check]?.(tx, move);
}

/** A deposit counts from when it is requested. This takes the wallet's lock, so concurrent requests are checked in turn. */
export async function guardDeposit(tx: Context, memberId: string, amountMinor: bigint): Promise<void> {
  assertCheckDeclared(tx, 'deposit');
  await lockWallets(tx, [memberId]);
  const state = await refuseIfBarred(tx, memberId, 'deposit');
  await lockLimits(tx, state);
  await enforceLimit(tx, state, 'deposit', amountMinor * subMinorPerMinor(tx.tenant.currency.decimals));
}

/** Whether a deposit that was asked for earlier would still be taken. A limit or a break may have come since. */
export async function mayStillDeposit(
  context: Context,
  { id, memberId, amountMinor }: { id: string; memberId: string; amountMinor: bigint },
): Promise<boolean> {
  const state = await readProtectionState(context, memberId);
  if (await barrierTo(context, state, 'deposit')) return false;
  const allowanceSubMinor = await remainingAllowance(context, state, 'deposit', { exceptId: id });
  return (
    allowanceSubMinor === undefined ||
    amountMinor * subMinorPerMinor(context.tenant.currency.decimals) <= allowanceSubMinor
  );
}

/** For an action that protection can refuse before any money moves. */
export async function guardAction(
  context: Context,
  memberId: string,
  action: 'launch' | 'demo' | 'bonus',
): Promise<void> {
  assertCheckDeclared(context, action);
  const state = await refuseIfBarred(context, memberId, action);
  if (action === 'launch') await recordPlayNow(context, state);
}
