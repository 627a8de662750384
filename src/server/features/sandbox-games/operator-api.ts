import { type Static, Type } from '@sinclair/typebox';
import { and, between, eq, inArray, or } from 'drizzle-orm';
import { offeredGame } from '@/server/features/games/public';
import { type CallContext, inTransaction } from '@/server/platform/context';
import { found } from '@/server/platform/db/rows';
import { digest, randomToken } from '@/server/platform/tokens';
import { Declined, DEMO_CURRENCY, SubMinorAmount } from '@/server/providers/aggregator/protocol';
import type { SignedHandlers } from '@/server/providers/aggregator/signed-routes';
import { SANDBOX_GAME_PATH } from '@/shared/features/sandbox-games/gates';
import { metaOf, transactionId } from './rounds';
import { stakesOf } from './table';
import { type Round, vendorRounds, vendorSessions, vendorTransfers } from './tables';
import { creditWallet, walletBalance, debitWallet } from './wallets';

const SESSION_LIFE_MS = 6 * 3_600_000;

export const DEMO_PLAYER = 'demo ';

const text = Type.String();
const wallet = { user: text, product: text };
const Transfer = Type.Object({ ...wallet, transaction_uuid: text, amount: SubMinorAmount });

export const OPERATOR_CALLS = {
  '/game/url': Type.Object({
    user: Type.Optional(text),
    token: Type.Optional(text),
    game_code: text,
    currency: text,
    game_currency: text,
    lang: Type.String({ pattern: '^[a-z]{2}$' }),
    country: Type.String({ pattern: '^[A-Z]{2}$' }),
    lobby_url: text,
    meta: Type.Object({ locale: text }),
  }),
  '/transfer_wallet/create_wallet': Type.Object(wallet),
  '/transfer_wallet/check_transfer': Type.Object({ ...wallet, transaction_uuid: text }),
  '/transfer_wallet/balance': Type.Object(wallet),
  '/transfer_wallet/deposit': Transfer,
  '/transfer_wallet/withdraw': Transfer,
  '/transactions/list': Type.Object({ user: text, start_time: text, end_time: text }),
};

async function transfer(
  context: CallContext,
  message: Static<typeof Transfer>,
  direction: 'in' | 'out',
): Promise<object> {
  const { user: player, product, transaction_uuid: id } = message;
  const [owner, amountSubMinor] = [{ player, product }, BigInt(message.amount)];
  const isThisTransfer = and(eq(vendorTransfers.tenantId, context.tenant.id), eq(vendorTransfers.id, id));
  const { accepted } = await inTransaction(context, async (tx) => {
    const claimed = await tx.db
      .insert(vendorTransfers)
      .values({ tenantId: tx.tenant.id, id, accepted: true })
      .onConflictDoNothing()
      .returning();
    if (claimed.length > 0 && direction === 'in') await creditWallet(tx, owner, amountSubMinor);
    else if (claimed.length > 0 && !(await debitWallet(tx, owner, amountSubMinor)))
      await tx.db.update(vendorTransfers).set({ accepted: false }).where(isThisTransfer);
    return found(await tx.db.select().from(vendorTransfers).where(isThisTransfer));
  });
  const balance = await walletBalance(context, owner);
  if (!accepted) throw new Declined('RS_ERROR_NOT_ENOUGH_MONEY', balance);
  return { balance };
}

function transactionsOf(round: Round): object[] {
  const { id, gameCode, stakeSubMinor, winSubMinor, createdAtMs, doneAtMs } = round;
  const listed = (kind: 'bet' | 'win', amount: bigint | null, atMs: number): object => ({
    transaction_uuid: transactionId(round, kind),
    transaction_status: 'TS_SUCCESS',
    kind: `TK_${kind.toUpperCase()}`,
    reference_transaction_uuid: kind === 'win' ? id : undefined,
    round: id,
    game_code: gameCode,
    amount,
    meta: metaOf(round),
    inserted_at: new Date(atMs).toISOString(),
  });
  return [
    listed('bet', stakeSubMinor, createdAtMs),
    ...(doneAtMs === null ? [] : [listed('win', winSubMinor, doneAtMs)]),
  ];
}

export const operatorHandlers: SignedHandlers<typeof OPERATOR_CALLS> = {
  async '/game/url'({ user = '', token, game_code, currency, lobby_url, meta }, context) {
    const { db, tenant, nowMs } = context;
    const { gameCode, gameType, name, imageUrl, vendorName: product } = await offeredGame(context, game_code);
    const [secret, isDemo] = [randomToken(), currency === DEMO_CURRENCY];
    const player = isDemo ? DEMO_PLAYER + randomToken() : user;
    await db.insert(vendorSessions).values({
      ...{
        tenantId: tenant.id,
        sessionHash: digest(secret),
        player,
        token,
        gameCode,
        gameType,
        name,
        imageUrl,
        product,
      },
      holdsMoney: isDemo || tenant.settings.walletType === 'transfer',
      expiresAtMs: nowMs + SESSION_LIFE_MS,
    });
    if (isDemo) await creditWallet(context, { player, product }, (stakesOf(context).at(-1) ?? 0n) * 100n);
    return { url: new URL(`${SANDBOX_GAME_PATH}?lang=${meta.locale}#${secret}`, lobby_url).href };
  },

  async '/transfer_wallet/create_wallet'({ user: player, product }, context) {
    await creditWallet(context, { player, product }, 0n);
    return { balance: await walletBalance(context, { player, product }) };
  },

  async '/transfer_wallet/check_transfer'({ transaction_uuid }, { db, tenant }) {
    const [known] = await db
      .select()
      .from(vendorTransfers)
      .where(and(eq(vendorTransfers.tenantId, tenant.id), eq(vendorTransfers.id, transaction_uuid)));
    if (!known) throw new Declined('RS_ERROR_TRANSACTION_DOES_NOT_EXIST');
    return { transaction: { transaction_uuid, status: known.accepted ? 'CTS_SUCCESS' : 'CTS_DECLINED' } };
  },

  '/transfer_wallet/balance': async ({ user: player, product }, context) => ({
    balance: await walletBalance(context, { player, product }),
  }),

  '/transfer_wallet/deposit': (message, context) => transfer(context, message, 'in'),

  '/transfer_wallet/withdraw': (message, context) => transfer(context, message, 'out'),

  async '/transactions/list'({ user, start_time, end_time }, { db, tenant }) {
    const { tenantId, player, holdsMoney, state, createdAtMs, doneAtMs } = vendorRounds;
    const span = [Date.parse(`${start_time}Z`), Date.parse(`${end_time}Z`)] as const;
    const isOwn = and(eq(tenantId, tenant.id), eq(player, user), eq(holdsMoney, true));
    const rounds = await db
      .select()
      .from(vendorRounds)
      .where(
        and(
          isOwn,
          inArray(state, ['waiting', 'paying', 'done']),
          or(between(createdAtMs, ...span), between(doneAtMs, ...span)),
        ),
      )
      .orderBy(vendorRounds.position);
    return rounds.flatMap(transactionsOf);
  },
};
