import { memoise } from '@/shared/memoise';

/** The encodings that a spreadsheet assumes for a file with no byte order mark, depending on the computer's language. */
const SINGLE_BYTE = [
  'windows-1252',
  'macintosh',
  'windows-1250',
  'windows-1251',
  'windows-1256',
  'windows-874',
];
const DOUBLE_BYTE = ['gbk', 'shift_jis'];

const twoLettersOf = (scripts: string): string =>
  scripts
    .split(' ')
    .map((script) => `\\p{scx=${script}}{2}`)
    .join('|');

/** Undamaged text can be valid UTF-8 by chance, as "PÄŤ" and "小写" are, so the decoded text must also look like words. */
const ASIAN_WORDS = new RegExp(
  twoLettersOf('Hani Hira Kana Hang Thai Laoo Khmr Mymr Deva Beng Taml Telu Sinh'),
  'u',
);
const ACCENT = '[\u00a1-\u017f\u01a1\u01b0\u0219\u021b\u1ea0-\u1ef9\u2013-\u2026€™]';
const OTHER_WORDS = new RegExp(`[a-z]${ACCENT}|${ACCENT}[a-z]|${twoLettersOf('Cyrl Grek Arab Hebr')}`, 'u');

/** "à" ends in the byte of a no-break space, which is trimmed from the end of a cell. */
const TRIMMED_A_GRAVE = /[a-z]Ã$/;

/** This many are enough to detect it, and a cell may be megabytes long. */
const CHARACTERS_READ = 1000;

const range = (from: number, to: number): number[] => Array.from({ length: to - from }, (_, at) => from + at);

/** Node decodes these encodings but cannot encode them, so an encoding table is built once for each. */
const bytesByCharacter = memoise((encoding) => {
  const pairs = (lead: number): number[][] => range(0x40, 0xff).map((trail) => [lead, trail]);
  const high = range(0x80, 0x100);
  const codes = [
    ...(DOUBLE_BYTE.includes(encoding) ? high.flatMap(pairs) : []),
    ...high.map((byte) => [byte]),
  ];
  const lines = Uint8Array.from(codes.flatMap((bytes) => [...bytes, 0x0a]));
  // Without `stream`, some versions of Node read windows-1252 as Latin-1.
  const characters = new TextDecoder(encoding).decode(lines, { stream: true }).split('\n');
  return new Map(codes.map((bytes, index) => [characters[index], bytes]));
});

function readAsUtf8(text: string, encoding: string): string | undefined {
  const [table, bytes] = [bytesByCharacter(encoding), [] as number[]];
  for (const character of text.slice(0, CHARACTERS_READ)) {
    const own = character < '\u0080' ? [character.charCodeAt(0)] : table.get(character);
    if (!own) return undefined;
    bytes.push(...own);
  }
  // The last letter is often cut in two.
  const meant = Buffer.from(bytes)
    .toString()
    .replace(/\ufffd\??$/, '');
  return meant.includes('\ufffd') ? undefined : meant;
}

/** Whether a text is UTF-8 that was read in another encoding and saved again, such as "CoraÃ§Ã£o". */
export function isMojibake(text: string): boolean {
  if (!/\P{ASCII}/u.test(text)) return false;
  const readsAsWords = (encoding: string): boolean => {
    const meant = readAsUtf8(text, encoding) ?? '';
    return ASIAN_WORDS.test(meant) || (SINGLE_BYTE.includes(encoding) && OTHER_WORDS.test(meant));
  };
  return TRIMMED_A_GRAVE.test(text) || [...SINGLE_BYTE, ...DOUBLE_BYTE].some(readsAsWords);
}
