import {
  CHECK_LENGTH,
  CHECK_MODULUS,
  CODE_PREFIX,
  CODE_VERSION,
  GAME_SEARCH,
  REVISION_BYTES,
  SLOTS,
  type SupportState,
} from './code-format';

const MAX_PASTED_LENGTH = 20_000;

/** A message may quote a few broken tries before the whole code. */
const MAX_STARTS = 20;

const OUR_START = `${CODE_PREFIX}${CODE_VERSION}`;

const START = new RegExp(`${CODE_PREFIX}(\\d)`, 'g');

/** Anyone can make a code with a good checksum, and these words go on to a path, a terminal and an address. */
const SEGMENT = String.raw`[\p{L}\p{M}\p{N}_-]+`;

const WORDS = new RegExp(
  String.raw`^[a-z0-9][a-z0-9_-]* [A-Za-z0-9-]+ /(${SEGMENT}(/:?${SEGMENT})*)?(${GAME_SEARCH.source})?( [01][A-Z0-9_.-]+)*$`,
  'u',
);

export class BadSupportCode extends Error {}

function damaged(): never {
  throw new BadSupportCode(
    'This support code is damaged: part of it is missing or changed, so its checksum does not match. Ask the player to copy it again.',
  );
}

/** Only the letters and digits: chat apps and people add spaces, hyphens, quotes and formatting. */
function lettersOf(pasted: string): string {
  return pasted
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

export function looksLikeSupportCode(pasted: string): boolean {
  return lettersOf(pasted.slice(0, MAX_PASTED_LENGTH)).search(START) >= 0;
}

function fromBase36(digits: string): bigint {
  return [...digits].reduce((number, digit) => number * 36n + BigInt(parseInt(digit, 36)), 0n);
}

/**
 * Each run of digits that a text starts with and that ends in its own checksum, since nothing else tells where a code
 * ends and a message goes on. A few codes in a thousand also pass without their last digit, and then do not unpack.
 */
function checkedRuns(text: string): string[] {
  const digits = /^[1-9A-Z][0-9A-Z]{20,900}/.exec(text)?.[0] ?? '';
  const runs: string[] = [];
  let remainder = 0n;
  for (let end = 1; end + CHECK_LENGTH <= digits.length; end++) {
    remainder = (remainder * 36n + fromBase36(digits.charAt(end - 1))) % CHECK_MODULUS;
    if (remainder === fromBase36(digits.slice(end, end + CHECK_LENGTH)))
      runs.push(digits.slice(0, end + CHECK_LENGTH));
  }
  return runs;
}

/** Takes a counted run of bits off the front. Positions that a later release added are passed over. */
function takeBits<T>(bytes: number[], slots: readonly T[]): [T, boolean][] {
  const count = bytes.shift() ?? damaged();
  const packed = bytes.splice(0, Math.ceil(count / 8));
  return slots.slice(0, count).map((slot, at) => [slot, Boolean(((packed[at >> 3] ?? 0) >> (at % 8)) & 1)]);
}

function unpack(number: bigint): SupportState {
  const hex = /^1((?:..)+)$/.exec(number.toString(16))?.[1] ?? damaged();
  const [choices = 0, ...bytes] = (hex.slice(REVISION_BYTES * 2).match(/../g) ?? []).map((pair) =>
    parseInt(pair, 16),
  );
  const facts = takeBits(bytes, SLOTS.facts);
  const flags = takeBits(bytes, SLOTS.flags);
  const words = new TextDecoder().decode(Uint8Array.from(bytes));
  if (!WORDS.test(words)) damaged();
  const [tenant = '', language = '', address = '', ...named] = words.split(' ');
  const [route = '', search] = address.split(/(?=\?)/);
  return {
    tenant,
    revision: hex.slice(0, REVISION_BYTES * 2),
    flags: Object.fromEntries([...flags, ...named.map((word) => [word.slice(1), word[0] === '1'] as const)]),
    language,
    mode: SLOTS.mode[choices % 2] ?? damaged(),
    persona: SLOTS.persona[(choices >> 1) % 8] ?? damaged(),
    facts: facts.flatMap(([fact, holds]) => (holds ? fact : [])),
    status: SLOTS.status[(choices >> 4) % 8] ?? damaged(),
    sandbox: choices >= 128,
    route,
    ...(search && { search }),
  };
}

/** The first whole code in a message. Throws `BadSupportCode`, whose message is for whoever pasted it. */
export function findSupportCode(pasted: string): { code: string; state: SupportState } {
  if (pasted.length > MAX_PASTED_LENGTH)
    throw new BadSupportCode(
      `This has over ${MAX_PASTED_LENGTH} characters. Paste only the part with the code.`,
    );
  const text = lettersOf(pasted);
  const starts = [...text.matchAll(START)].slice(0, MAX_STARTS);
  const ours = starts.filter(([start]) => start === OUR_START);
  for (const digits of ours.flatMap(({ index }) => checkedRuns(text.slice(index + OUR_START.length)))) {
    try {
      return { code: OUR_START + digits, state: unpack(fromBase36(digits.slice(0, -CHECK_LENGTH))) };
    } catch (error) {
      if (!(error instanceof BadSupportCode)) throw error;
    }
  }
  if (ours.length > 0) damaged();
  throw new BadSupportCode(
    starts[0]
      ? `This support code is of version ${starts[0][1]}, and this release reads version ${CODE_VERSION}. It is damaged, or Marquee needs upgrading here.`
      : `This is not a support code, or it is damaged: one starts with "${OUR_START}".`,
  );
}

export function readSupportCode(pasted: string): SupportState {
  return findSupportCode(pasted).state;
}
