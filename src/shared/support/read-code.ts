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

const MAX_PASTED_LENGTH = 2000;

const START = new RegExp(`^${CODE_PREFIX}(\\d)`);

/** Anyone can make a code with a good checksum, and these words go on to a path, a terminal and an address. */
const WORDS = new RegExp(
  String.raw`^[a-z0-9][a-z0-9_-]* [A-Za-z0-9-]+ /([\w-]+(/:?[\w-]+)*)?(${GAME_SEARCH.source})?( [01][A-Z0-9_.-]+)*$`,
);

export class BadSupportCode extends Error {}

function damaged(): never {
  throw new BadSupportCode(
    'This support code is damaged: part of it is missing or changed, so its checksum does not match. Ask the player to copy it again.',
  );
}

/**
 * The words from the code's start on, without what chat apps and people add: marks, hyphens, quotes and formatting.
 * Chinese, Japanese and Thai put no space around a code, so a change of script also ends a word.
 */
function piecesOf(pasted: string): string[] {
  const words =
    pasted
      .normalize('NFKC')
      .toUpperCase()
      .match(/[A-Z0-9]+|[^A-Z0-9\P{L}]+/gu) ?? [];
  const first = words.findIndex((_word, at) => START.test(words.slice(at, at + 3).join('')));
  return first < 0 ? [] : words.slice(first);
}

export function looksLikeSupportCode(pasted: string): boolean {
  return piecesOf(pasted.slice(0, MAX_PASTED_LENGTH)).length > 0;
}

function fromBase36(digits: string): bigint {
  return [...digits].reduce((number, digit) => number * 36n + BigInt(parseInt(digit, 36)), 0n);
}

function checkedNumber(digits: string): bigint | undefined {
  if (!/^[1-9A-Z][0-9A-Z]{20,400}$/.test(digits)) return undefined;
  const number = fromBase36(digits.slice(0, -CHECK_LENGTH));
  return number % CHECK_MODULUS === fromBase36(digits.slice(-CHECK_LENGTH)) ? number : undefined;
}

function checkedHex(pasted: string): string {
  if (pasted.length > MAX_PASTED_LENGTH)
    throw new BadSupportCode(`This is not a support code: it has over ${MAX_PASTED_LENGTH} characters.`);
  const pieces = piecesOf(pasted);
  const [start, version] = START.exec(pieces.join('')) ?? [];
  if (!start)
    throw new BadSupportCode(
      `This is not a support code, or it is damaged: one starts with "${CODE_PREFIX}${CODE_VERSION}".`,
    );
  if (Number(version) !== CODE_VERSION)
    throw new BadSupportCode(
      `This support code is of version ${version}, and this release reads version ${CODE_VERSION}. It is damaged, or Marquee needs upgrading here.`,
    );
  // The rest of a message may follow, and only the checksum can tell where the code ends.
  let text = '';
  for (const piece of pieces) {
    const number = checkedNumber((text += piece).slice(start.length));
    if (number !== undefined) return /^1((?:..)+)$/.exec(number.toString(16))?.[1] ?? damaged();
  }
  return damaged();
}

/** Takes a counted run of bits off the front. Positions that a later release added are passed over. */
function takeBits<T>(bytes: number[], slots: readonly T[]): [T, boolean][] {
  const count = bytes.shift() ?? damaged();
  const packed = bytes.splice(0, Math.ceil(count / 8));
  return slots.slice(0, count).map((slot, at) => [slot, Boolean(((packed[at >> 3] ?? 0) >> (at % 8)) & 1)]);
}

/** Throws `BadSupportCode`, whose message is for whoever pasted it. */
export function readSupportCode(pasted: string): SupportState {
  const hex = checkedHex(pasted);
  const [choices = 0, ...bytes] = (hex.slice(REVISION_BYTES * 2).match(/../g) ?? []).map((pair) =>
    parseInt(pair, 16),
  );
  const facts = takeBits(bytes, SLOTS.facts);
  const flags = takeBits(bytes, SLOTS.flags);
  const words = String.fromCharCode(...bytes);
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
