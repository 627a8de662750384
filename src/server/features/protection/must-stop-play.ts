import type { BrandContext } from '@/server/platform/context';
import { barrierTo } from './barriers';
import { unrecordedMinutes } from './play-sessions';
import type { ProtectionState } from './state';
import { limitUsage, remainingAllowance } from './usage';

/** Top-ups may fill a limit exactly. It is passed by stakes made from winnings, or by being lowered. */
async function isPastAmountLimit(
  context: BrandContext,
  { accountIds, limits }: ProtectionState,
): Promise<boolean> {
  for (const limit of limits.filter(({ kind }) => kind === 'stake' || kind === 'loss'))
    if ((await limitUsage(context, accountIds, limit)) > limit.maximum) return true;
  return false;
}

/** The next stake would add the time since the last, and by then it could not be refused. */
async function isOutOfTime(context: BrandContext, state: ProtectionState): Promise<boolean> {
  const allowance = await remainingAllowance(context, state, 'time');
  return allowance !== undefined && unrecordedMinutes(state, context.nowMs) >= allowance;
}

/** For play in a vendor's own wallet, whose stakes no guard sees: whether the guard would refuse the next one. */
export async function mustStopPlay(context: BrandContext, state: ProtectionState): Promise<boolean> {
  return (
    (await barrierTo(context, state, 'launch')) !== undefined ||
    (await isPastAmountLimit(context, state)) ||
    isOutOfTime(context, state)
  );
}
