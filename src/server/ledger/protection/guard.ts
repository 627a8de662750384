import { finePerMinor } from '../../../shared/money/fine';
import type { Purpose } from '../../../shared/money/purposes';
import { type Check, CHECK_OF } from '../../../shared/protection/checks';
import type { Barrier } from '../../../shared/protection/kinds';
import { fineMajor, moneyText } from '../../platform/http/amounts';
import type { BrandContext, CallContext } from '../../platform/http/feature';
import { type ErrorCode, Refusal } from '../../platform/http/refusal';
import { lockWallets } from '../wallets';
import { type Act, barrierTo } from './barriers';
import { notePlayNow } from './sittings';
import { readStanding, type Standing } from './standing';
import { roomLeft } from './usage';
import { addWithdrawOnly, keepWithinBalance, returnShare, takeShare } from './withdraw-only';

/** A refusal for the member's own protection. */
export class Barred extends Refusal {}

type Context = BrandContext & Partial<Pick<CallContext, 'language' | 'staff' | 'protection'>>;

/** One change to one member's money, before it is made. */
export interface Move {
  purpose: Purpose;
  reference: string;
  memberId: string;
  /** Below zero when it takes. */
  amountFine: bigint;
  availableFine: bigint;
  /** What is about to be taken from a deposit. */
  feeFine?: bigint;
}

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
  amountFine: bigint,
  mostFine: bigint | undefined,
  errorCode: ErrorCode,
): void {
  if (mostFine === undefined || amountFine <= mostFine) return;
  const { tenant, language = tenant.defaultLanguage } = context;
  const left = fineMajor(context, mostFine < 0n ? 0n : mostFine);
  throw new Barred(403, errorCode, { 0: moneyText({ tenant, language }, left) }, { left }).about('amount');
}

function spareWithdrawOnly(
  tx: Context,
  { withdrawOnlyFine }: Standing,
  { amountFine, availableFine }: Move,
): void {
  if (withdrawOnlyFine > 0n) refuseAbove(tx, -amountFine, availableFine - withdrawOnlyFine, 'withdraw_only');
}

const ON_MOVE: Partial<Record<Check, (tx: Context, move: Move) => Promise<unknown>>> = {
  async arrival(tx, { memberId, amountFine, feeFine = 0n }) {
    if (amountFine < 0n) return;
    const standing = await readStanding(tx, memberId);
    const roomFine = standing.restriction
      ? 0n
      : await roomLeft(tx, standing, 'deposit', { arrivedOnly: true });
    if (amountFine > (roomFine ?? amountFine)) await addWithdrawOnly(tx, memberId, amountFine - feeFine);
  },

  async transfer(tx, move) {
    const standing = await readStanding(tx, move.memberId);
    if (move.amountFine < 0n) return spareWithdrawOnly(tx, standing, move);
    const roomFine = (await barrierTo(tx, standing, 'transfer'))
      ? 0n
      : await roomLeft(tx, standing, 'deposit');
    // Why is no business of the sender's.
    if (move.amountFine > (roomFine ?? move.amountFine)) throw new Barred(409, 'recipient_unavailable');
  },

  async stake(tx, move) {
    const standing = await admitted(tx, move.memberId, 'launch');
    for (const kind of ['stake', 'loss'] as const) {
      const roomFine = await roomLeft(tx, standing, kind, { own: move.reference });
      refuseAbove(tx, -move.amountFine, roomFine, `${kind}_limit_reached`);
    }
    if (move.amountFine < 0n) spareWithdrawOnly(tx, standing, move);
    if (move.purpose === 'stake') await notePlayNow(tx, standing);
  },

  bonus: (tx, { memberId }) => admitted(tx, memberId, 'bonus'),

  async withdrawal(tx, move) {
    if (move.purpose === 'withdrawalHold') await takeShare(tx, move);
    else if (move.purpose !== 'withdrawalPayout') await returnShare(tx, move);
  },

  async owed(tx, move) {
    if (move.amountFine < 0n && move.purpose !== 'gameWalletIn') await keepWithinBalance(tx, move);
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
  const roomFine = await roomLeft(tx, await admitted(tx, memberId, 'deposit'), 'deposit');
  refuseAbove(tx, amountMinor * finePerMinor(tx.tenant.currency.decimals), roomFine, 'deposit_limit_reached');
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
