import {
  CHECK_LENGTH,
  CHECK_MODULUS,
  CODE_PREFIX,
  CODE_VERSION,
  GAME_SEARCH,
  MAX_NAMED_FLAGS_LENGTH,
  MAX_SEARCH_LENGTH,
  SLOTS,
  type SupportState,
  UNKNOWN_ROUTE,
} from './code-format';

/** All that a code keeps of an address. `pattern` is the path of its route, which may stand for a vendor's name. */
export function placeOf(
  pattern: string | undefined,
  { pathname, search }: { pathname: string; search: string },
): Pick<SupportState, 'route' | 'search'> {
  const query = new URLSearchParams(search);
  // Escaped, so that the code's text stays plain. No game has an "@", and an address does.
  const gameCode = encodeURIComponent(query.get('gameCode') ?? '').replace(/.*%40.*/, '');
  const game = `?gameCode=${gameCode}${query.has('demo') ? '&demo=1' : ''}`;
  return {
    route: (pattern?.includes(':') ? /^(\/[\w-]{1,30})+$/.exec(pathname)?.[0] : pattern) ?? UNKNOWN_ROUTE,
    search: game.length <= MAX_SEARCH_LENGTH && GAME_SEARCH.exec(game)?.[0] === game ? game : undefined,
  };
}

/** A count, then the bits, eight to a byte and lowest first. */
function packBits(bits: boolean[]): number[] {
  const bytes = Array.from({ length: Math.ceil(bits.length / 8) }, (_, index) =>
    bits.slice(index * 8, index * 8 + 8).reduceRight((byte, bit) => byte * 2 + Number(bit), 0),
  );
  return [bits.length, ...bytes];
}

function namedFlags({ flags }: SupportState): string[] {
  const names = Object.keys(flags)
    .filter((id) => !SLOTS.flags.includes(id))
    .sort()
    .map((id) => `${Number(flags[id])}${id}`);
  return names.join('').length > MAX_NAMED_FLAGS_LENGTH ? [] : names;
}

/** Only capitals and digits, since chat apps turn "_" and "*" into formatting. docs/support.md has the layout. */
export function writeSupportCode(state: SupportState, slots = SLOTS): string {
  const {
    tenant,
    revision,
    flags,
    language,
    mode,
    persona,
    facts,
    status,
    sandbox,
    route,
    search = '',
  } = state;
  const bytes = [
    slots.mode.indexOf(mode) +
      slots.persona.indexOf(persona) * 2 +
      slots.status.indexOf(status) * 16 +
      Number(sandbox) * 128,
    ...packBits(slots.facts.map((fact) => facts.includes(fact))),
    ...packBits(slots.flags.map((id) => Boolean(flags[id]))),
    ...new TextEncoder().encode([tenant, language, route + search, ...namedFlags(state)].join(' ')),
  ];
  // The leading 1 keeps the zeros that a revision may start with.
  const number = bytes.reduce((all, byte) => all * 256n + BigInt(byte), BigInt(`0x1${revision}`));
  const check = (number % CHECK_MODULUS).toString(36).padStart(CHECK_LENGTH, '0');
  return `${CODE_PREFIX}${CODE_VERSION}${number.toString(36)}${check}`.toUpperCase();
}
