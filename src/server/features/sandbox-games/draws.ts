import { createHmac } from 'node:crypto';
import type { Draw } from '@/server/features/lottery/public';
import type { BrandContext } from '@/server/platform/context';
import { randomToken } from '@/server/platform/tokens';
import type { Game } from '@/shared/features/games/endpoints/lobby';
import { outcomeAt, outcomeCount } from '@/shared/features/sandbox-games/game-rules';
import { seedOf } from '@/shared/seeded-random';

type Lottery = Pick<Game, 'gameCode' | 'gameType'>;

const DAY_MS = 86_400_000;

const PERIOD_SECONDS = { quick: [20, 30, 45], usual: [60, 120, 180, 300] };

export function periodMsOf({ gameCode, gameType }: Lottery): number {
  const periods = PERIOD_SECONDS[gameType === 'ELOTT' ? 'quick' : 'usual'];
  return (periods[seedOf(gameCode) % periods.length] ?? 60) * 1000;
}

/** The first draw after a moment, or with a negative `offset` one before that. Each is named by its UTC day and its number in that day. */
export function drawAfter(lottery: Lottery, ms: number, offset = 0): Draw {
  const periodMs = periodMsOf(lottery);
  const atMs = (Math.floor(ms / periodMs) + 1 + offset) * periodMs;
  const drawAt = new Date(atMs).toISOString();
  const sequence = String((atMs % DAY_MS) / periodMs + 1).padStart(4, '0');
  return { numero: `${drawAt.slice(0, 10).replaceAll('-', '')}-${sequence}`, drawAt };
}

/** HMAC under a random secret is the generator, so every node draws the same digits and no ticket can sway them. */
export async function digitsOf(context: BrandContext, gameCode: string, numero: string): Promise<number[]> {
  const secret = await context.keys.serverKey(context.db, 'sandbox draws', randomToken);
  const bits = createHmac('sha256', secret)
    .update(JSON.stringify([context.tenant.id, gameCode, numero]))
    .digest('hex');
  return outcomeAt('lottery', Number(BigInt(`0x${bits}`) % BigInt(outcomeCount('lottery'))));
}

/** A draw that has taken place: the latest when `ago` is 1, the one before it when 2, and so on. */
export async function pastDraw(
  context: BrandContext,
  lottery: Lottery,
  ago = 1,
): Promise<Draw & { numbers: string[] }> {
  const draw = drawAfter(lottery, context.nowMs, -ago);
  return { ...draw, numbers: (await digitsOf(context, lottery.gameCode, draw.numero)).map(String) };
}
