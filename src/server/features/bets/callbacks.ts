import type { FastifyInstance } from 'fastify';
import { memberLabels } from '@/server/features/accounts/public';
import { catalogueOf, countryFilterFor } from '@/server/features/games/public';
import {
  ProtectionRefusal,
  isRestricted,
  recordPastPlay,
  TimeLimitRefusal,
} from '@/server/features/protection/public';
import { readBalanceSubMinor } from '@/server/ledger/read';
import type { Clock } from '@/server/platform/clock';
import type { CallContext } from '@/server/platform/context';
import type { Db } from '@/server/platform/db/database';
import { callContextOf } from '@/server/platform/http/api-routes';
import { jsonContent } from '@/server/platform/http/openapi';
import { Refusal } from '@/server/platform/http/refusal';
import { queueWalletNotice } from '@/server/platform/live/notices';
import { jurisdictionName } from '@/server/providers/aggregator/names';
import { detailsOf } from '@/server/providers/aggregator/past-transactions';
import {
  type Callback,
  CALLBACK_PATH,
  type CallbackName,
  CALLBACKS,
  Declined,
  SIGNATURE_HEADER,
} from '@/server/providers/aggregator/protocol';
import { answerSigned, type SignedHandlers } from '@/server/providers/aggregator/signed-routes';
import { aggregatorFor } from '@/server/providers/brand-providers';
import { Id } from '@/shared/api/parts';
import { toMinor } from '@/shared/money/amount';
import { SUB_MINOR_DECIMALS } from '@/shared/money/sub-minor';
import { recordMovement, isRepeat, type Movement, unlistedGame } from './bookkeeping';
import { lastLaunch, requireLiveLaunch, checkPastLaunchToken } from './game-sessions';

const MEMBER_ID = new RegExp(Id.pattern ?? '');

async function isMember(context: CallContext, user: string): Promise<boolean> {
  return MEMBER_ID.test(user) && (await memberLabels(context, [user])).has(user);
}

function movementOf(
  { nowMs }: CallContext,
  kind: Movement['kind'],
  message: Callback<'/transaction/bet'> | Callback<'/transaction/rollback'>,
  amount = 0,
): Movement {
  return {
    kind,
    id: message.transaction_uuid,
    memberId: message.user,
    referenceId:
      kind !== 'bet' && 'reference_transaction_uuid' in message
        ? message.reference_transaction_uuid
        : undefined,
    gameCode: kind === 'bet' && 'game_code' in message ? message.game_code : '',
    round: message.round ?? '',
    roundClosed: message.round_closed ?? false,
    amountSubMinor: BigInt(amount),
    atMs: nowMs,
    atVendor: false,
  };
}

function checkCurrency({ tenant }: CallContext, currency: string): void {
  if (currency !== tenant.currency.code) throw new Declined('RS_ERROR_WRONG_CURRENCY');
}

/** The game, if this bet may be taken. In a live lobby it can be another of that vendor's, or a table that is not listed. */
async function checkBet(
  context: CallContext,
  { user, token, game_code, currency }: Callback<'/transaction/bet'>,
  stakeSubMinor: bigint,
): Promise<Movement['game']> {
  const { tenant, status } = context;
  const { gameCode: launchedCode, country } = await requireLiveLaunch(context, user, token, true);
  checkCurrency(context, currency);
  const catalogue = await catalogueOf(context);
  const [launched, named] = [catalogue.anyByCode(launchedCode), catalogue.anyByCode(game_code)];
  if (named && named.vassalage !== launched?.vassalage) throw new Declined('RS_ERROR_INVALID_TOKEN');
  const game = catalogue.byCode(named ? game_code : launchedCode);
  // The game then tells the player to open it again, where the site says why they cannot.
  if (!game || game.maintenance || status === 'maintenance' || tenant.settings.walletType !== 'seamless')
    throw new Declined('RS_ERROR_TOKEN_EXPIRED');
  if (game_code !== launchedCode && !(await countryFilterFor(context, country))(game_code))
    throw new Declined('RS_ERROR_TOKEN_EXPIRED');
  if (
    stakeSubMinor > (toMinor(tenant.operations.wallet?.maxStake ?? '', SUB_MINOR_DECIMALS) ?? stakeSubMinor)
  )
    throw new Declined('RS_ERROR_LIMIT_REACHED');
  return game;
}

/**
 * A supplier pays a tournament's or a jackpot's prize as the win of a bet of nothing, at any time after the play that
 * earned it. Like any win, it is owed whatever has become of the member, the game or the site.
 */
async function checkPrize(
  context: CallContext,
  { user, token, game_code, currency }: Callback<'/transaction/bet'>,
): Promise<Movement['game']> {
  const launchedCode = await checkPastLaunchToken(context, user, token);
  checkCurrency(context, currency);
  const { anyByCode } = await catalogueOf(context);
  return anyByCode(game_code) ?? anyByCode(launchedCode ?? '') ?? unlistedGame(game_code);
}

/** The protocol has two statuses for a protected player. Vendors end the game at "disabled", and keep it open at "limit". */
function isAboutAmountOrTime({ value }: ProtectionRefusal): boolean {
  return value?.barrier === undefined || value.barrier === 'time' || value.barrier === 'realityCheck';
}

async function accept(context: CallContext, movement: Movement): Promise<{ balance: bigint }> {
  const balance = await recordMovement(context, movement);
  queueWalletNotice(context, movement.memberId);
  return { balance };
}

const HANDLERS: SignedHandlers<typeof CALLBACKS> = {
  async '/user/info'({ user }, context) {
    if (!(await isMember(context, user))) throw new Declined('RS_ERROR_USER_DISABLED');
    const { id, jurisdiction } = context.tenant;
    return {
      balance: await readBalanceSubMinor(context, user),
      sub_partner_id: id,
      country: (await lastLaunch(context, user))?.country ?? undefined,
      jurisdiction: jurisdictionName(jurisdiction?.id),
    };
  },

  async '/user/balance'({ user, token }, context) {
    await requireLiveLaunch(context, user, token);
    if (await isRestricted(context, user)) throw new Declined('RS_ERROR_USER_DISABLED');
    return { balance: await readBalanceSubMinor(context, user) };
  },

  async '/transaction/bet'(message, context) {
    const bet = {
      ...movementOf(context, 'bet', message, message.is_free ? 0 : message.amount),
      ...detailsOf(message.meta),
    };
    const isPromotion = message.is_supplier_promo === true || message.is_supplier_promo === 'true';
    if (isPromotion && bet.amountSubMinor === 0n)
      return accept(context, { ...bet, isRecordOnly: true, game: await checkPrize(context, message) });
    try {
      return await accept(context, { ...bet, game: await checkBet(context, message, bet.amountSubMinor) });
    } catch (error) {
      const isShort = error instanceof Refusal && error.errorCode === 'insufficient_balance';
      if (isShort)
        throw new Declined('RS_ERROR_NOT_ENOUGH_MONEY', await readBalanceSubMinor(context, message.user));
      if (error instanceof TimeLimitRefusal) await recordPastPlay(context, message.user, context.nowMs);
      if (error instanceof ProtectionRefusal)
        throw new Declined(isAboutAmountOrTime(error) ? 'RS_ERROR_LIMIT_REACHED' : 'RS_ERROR_USER_DISABLED');
      // A bet that was taken stays taken, whatever has happened to its token since.
      const mayRepeat = error instanceof Declined && error.status !== 'RS_ERROR_WRONG_CURRENCY';
      if (!mayRepeat || !(await isRepeat(context, bet))) throw error;
      return { balance: await readBalanceSubMinor(context, message.user) };
    }
  },

  async '/transaction/win'(message, context) {
    checkCurrency(context, message.currency);
    if (!MEMBER_ID.test(message.user)) throw new Declined('RS_ERROR_TRANSACTION_DOES_NOT_EXIST');
    return accept(context, movementOf(context, 'win', message, message.amount));
  },

  '/transaction/rollback': async (message, context) =>
    (await isMember(context, message.user))
      ? accept(context, movementOf(context, 'rollback', message))
      : { balance: 0n },
};

/** These are served whatever the system status, and to any address: the signature authenticates them. */
export function registerCallbacks(app: FastifyInstance, { db, clock }: { db: Db; clock: Clock }): void {
  answerSigned(app, {
    prefix: CALLBACK_PATH,
    schemas: CALLBACKS,
    handlers: HANDLERS,
    contextOf: (request, reply) => callContextOf(request, reply, db, clock),
    keyOf: (context) => aggregatorFor(context).callbackKey(),
  });
}

export const CALLBACK_OPEN_API = Object.fromEntries(
  (Object.keys(CALLBACKS) as CallbackName[]).map((name) => [
    CALLBACK_PATH + name,
    {
      post: {
        summary: "A game aggregator's call to the wallet. See docs/game-wallet.md",
        tags: ['GAMELO3'],
        parameters: [{ name: SIGNATURE_HEADER, in: 'header', required: true, schema: { type: 'string' } }],
        requestBody: jsonContent('The call', CALLBACKS[name]),
        responses: { 200: { description: '{user, status, request_uuid, currency, balance}' } },
      },
    },
  ]),
);
