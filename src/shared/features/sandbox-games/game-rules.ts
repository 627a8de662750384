import { artUrl } from '@/shared/art-urls';
import type { GameType } from '@/shared/game-types';

export const SANDBOX_KINDS = ['slot', 'dice', 'lottery'] as const;

export type SandboxKind = (typeof SANDBOX_KINDS)[number];

export function sandboxKindOf(gameType: GameType): SandboxKind {
  if (gameType === 'LOTT' || gameType === 'ELOTT') return 'lottery';
  return gameType === 'RNG' || gameType === 'FISH' ? 'slot' : 'dice';
}

export const SLOT_SYMBOLS = ['cherries', 'bell', 'clover', 'gem', 'crown'] as const;

const SYMBOL_HUES = { cherries: 15, bell: 75, clover: 150, gem: 235, crown: 310 };

export function symbolUrl(motif: (typeof SLOT_SYMBOLS)[number]): string {
  return artUrl('symbol', { motif, hue: SYMBOL_HUES[motif], seed: 1 });
}

/** Each of the three reels has these stops, as positions in `SLOT_SYMBOLS`. */
export const REEL = [0, 1, 0, 2, 0, 1, 3, 0, 2, 1, 0, 4, 2, 0, 1, 3];

export const DICE_PICKS = ['under', 'seven', 'over'] as const;

/** An outcome is `count` numbers from 0 to `sides` - 1, each as likely as any other. */
const OUTCOMES: Readonly<Record<SandboxKind, { count: number; sides: number }>> = {
  slot: { count: 3, sides: REEL.length },
  dice: { count: 2, sides: 6 },
  lottery: { count: 3, sides: 10 },
};

export interface Prize {
  name: string;
  /** What it pays, the stake included, in tenths of the stake. */
  tenths: number;
  /** The player's pick that can win this prize. The slot has no picks, so each spin can win any prize. */
  pick: string;
  wins: (outcome: readonly number[], pick: string) => boolean;
}

function onReels(symbol: number, count: number, times: number): Prize {
  return {
    name: `${SLOT_SYMBOLS[symbol]}${count}`,
    tenths: times * 10,
    pick: '',
    wins: (stops) => stops.filter((stop) => REEL[stop] === symbol).length === count,
  };
}

function onDice(pick: (typeof DICE_PICKS)[number], tenths: number, side: number): Prize {
  // Dice are numbered from 0 here, so two dice that show seven add up to five.
  const wins: Prize['wins'] = ([a = 0, b = 0], picked) => picked === pick && Math.sign(a + b - 5) === side;
  return { name: pick, tenths, pick, wins };
}

function onDigits(length: number): Prize {
  return {
    name: `digits${length}`,
    tenths: 95 * 10 ** (length - 1),
    pick: '0'.repeat(length),
    wins: (digits, pick) => pick.length === length && digits.join('').endsWith(pick),
  };
}

/** The vendor pays by this table, and the games show their odds from it. */
const PRIZES: Readonly<Record<SandboxKind, readonly Prize[]>> = {
  slot: [
    onReels(4, 3, 450),
    onReels(3, 3, 70),
    onReels(2, 3, 20),
    onReels(1, 3, 10),
    onReels(0, 3, 3),
    onReels(0, 2, 1),
  ],
  dice: [onDice('under', 23, -1), onDice('seven', 57, 0), onDice('over', 23, 1)],
  lottery: [1, 2, 3].map(onDigits),
};

export function isValidPick(kind: SandboxKind, pick: string): boolean {
  return kind === 'lottery' ? /^\d{1,3}$/.test(pick) : PRIZES[kind].some((prize) => prize.pick === pick);
}

export function winOn(stake: bigint, kind: SandboxKind, pick: string, outcome: readonly number[]): bigint {
  return (stake * BigInt(PRIZES[kind].find(({ wins }) => wins(outcome, pick))?.tenths ?? 0)) / 10n;
}

/** The outcome at a position among all possible ones: the position written in base `sides`, with one digit for each reel, die or ball. */
export function outcomeAt(kind: SandboxKind, position: number): number[] {
  const { count, sides } = OUTCOMES[kind];
  return Array.from({ length: count }, (_, place) => Math.floor(position / sides ** place) % sides);
}

export function outcomeCount(kind: SandboxKind): number {
  return OUTCOMES[kind].sides ** OUTCOMES[kind].count;
}

/** Each prize with the number of outcomes that win it, found by trying them all. */
export function oddsOf(kind: SandboxKind): (Prize & { ways: number })[] {
  const outcomes = Array.from({ length: outcomeCount(kind) }, (_, position) => outcomeAt(kind, position));
  return PRIZES[kind].map((prize) => ({
    ...prize,
    ways: outcomes.filter((outcome) => prize.wins(outcome, prize.pick)).length,
  }));
}

/** The share of stakes that a pick pays back in the long run. */
export function returnOf(kind: SandboxKind, pick: string): number {
  const playedFor = oddsOf(kind).filter((prize) => prize.pick === pick);
  return playedFor.reduce((sum, { ways, tenths }) => sum + ways * tenths, 0) / outcomeCount(kind) / 10;
}
