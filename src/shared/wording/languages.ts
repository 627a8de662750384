export interface Language {
  tag: string;
  /** Its name in itself. */
  name: string;
  /** The country whose flag the selector shows. */
  flag?: string;
}

const KNOWN: Readonly<Record<string, readonly [name: string, flag: string]>> = {
  en: ['English', 'gb'],
  'zh-Hans': ['简体中文', 'cn'],
  'zh-Hant': ['繁體中文', 'hk'],
  vi: ['Tiếng Việt', 'vn'],
  th: ['ไทย', 'th'],
  id: ['Bahasa Indonesia', 'id'],
  ms: ['Bahasa Melayu', 'my'],
  km: ['ខ្មែរ', 'kh'],
  lo: ['ລາວ', 'la'],
  my: ['မြန်မာ', 'mm'],
  fil: ['Filipino', 'ph'],
  ja: ['日本語', 'jp'],
  ko: ['한국어', 'kr'],
  hi: ['हिन्दी', 'in'],
  bn: ['বাংলা', 'bd'],
  ta: ['தமிழ்', 'in'],
  te: ['తెలుగు', 'in'],
  ur: ['اردو', 'pk'],
  ne: ['नेपाली', 'np'],
  si: ['සිංහල', 'lk'],
  mn: ['Монгол', 'mn'],
  ar: ['العربية', 'ae'],
  fa: ['فارسی', 'ir'],
  tr: ['Türkçe', 'tr'],
  ru: ['Русский', 'ru'],
  uk: ['Українська', 'ua'],
  pl: ['Polski', 'pl'],
  de: ['Deutsch', 'de'],
  fr: ['Français', 'fr'],
  es: ['Español', 'es'],
  'pt-BR': ['Português (Brasil)', 'br'],
  it: ['Italiano', 'it'],
  nl: ['Nederlands', 'nl'],
  sw: ['Kiswahili', 'ke'],
  kk: ['Қазақша', 'kz'],
};

export const KNOWN_LANGUAGES = Object.keys(KNOWN);

/** Codes that older gaming platforms use. `TY` wins over Tahitian, whose tag it also is. */
const LEGACY_CODES: Readonly<Record<string, string>> = {
  cn: 'zh-Hans',
  ty: 'zh-Hant',
  vn: 'vi',
  jp: 'ja',
  'zh-cn': 'zh-Hans',
};

const RIGHT_TO_LEFT_SCRIPTS = new Set(['Arab', 'Hebr', 'Thaa', 'Nkoo', 'Adlm', 'Syrc', 'Rohg', 'Mand']);

/** The BCP 47 tag for a spelling such as `pt_BR`, `PT-br` or `CN`, if it is well formed. */
export function parseLanguage(text: string): string | undefined {
  const spelling = text.trim().replaceAll('_', '-').toLowerCase();
  if (Object.hasOwn(LEGACY_CODES, spelling)) return LEGACY_CODES[spelling];
  if (!/^[a-z]{2,3}(-[a-z0-9]{2,8}){0,3}$/.test(spelling)) return undefined;
  try {
    return new Intl.Locale(spelling).baseName;
  } catch {
    return undefined;
  }
}

function regionOf(tag: string): string | undefined {
  return new Intl.Locale(tag).region;
}

export function hasRegion(tag: string): boolean {
  return regionOf(tag) !== undefined;
}

/** Whether each names a region, and not the same one. */
export function regionsDiffer(one: string, other: string): boolean {
  return hasRegion(one) && hasRegion(other) && regionOf(one) !== regionOf(other);
}

function languageAndScript(tag: string): string {
  const { language, script } = new Intl.Locale(tag).maximize();
  return `${language}-${script}`;
}

/**
 * The offered language that serves `wanted`: itself, else another variety in the same script. Of those, its own region's
 * comes first, and then one for every region.
 */
export function matchLanguage(wanted: string | undefined, offered: readonly string[]): string | undefined {
  if (!wanted || offered.includes(wanted)) return wanted || undefined;
  const tag = parseLanguage(wanted);
  if (!tag || offered.includes(tag)) return tag;
  const [family, region] = [languageAndScript(tag), regionOf(tag)];
  const varieties = offered.filter((candidate) => languageAndScript(candidate) === family);
  // Macao writes Chinese as Hong Kong does.
  const regions = region === 'MO' ? [region, 'HK', undefined] : region ? [region, undefined] : [];
  return regions.flatMap((each) => varieties.filter((one) => regionOf(one) === each))[0] ?? varieties[0];
}

export function knownLanguage(tag: string): Language | undefined {
  const known = KNOWN[tag];
  return known && { tag, name: known[0], flag: known[1] };
}

/** Its ISO 15924 code, such as "Latn". */
export function scriptOf(tag: string): string {
  return new Intl.Locale(tag).maximize().script ?? '';
}

export function directionOf(tag: string): 'ltr' | 'rtl' {
  return RIGHT_TO_LEFT_SCRIPTS.has(scriptOf(tag)) ? 'rtl' : 'ltr';
}

/**
 * `dir="auto"`, SMS and e-mail take a text's direction from its first letter. So right-to-left wording that opens with
 * something else, such as a brand's name or an amount, gets an invisible mark. English in its place gets none.
 */
export function directionMarker(tag: string): (text: string) => string {
  if (directionOf(tag) === 'ltr') return (text) => text;
  const letter = new RegExp(`\\p{sc=${scriptOf(tag)}}`, 'u');
  return (text) => (text.search(letter) > 0 ? `\u200f${text}` : text);
}
