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
  'zh-tw': 'zh-Hant',
  'zh-hk': 'zh-Hant',
};

const RIGHT_TO_LEFT_SCRIPTS = new Set(['Arab', 'Hebr', 'Thaa', 'Nkoo', 'Adlm', 'Syrc']);

const englishNames = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });

/** The BCP 47 tag for a spelling such as `pt_BR`, `PT-br` or `CN`, if it names a language. */
export function parseLanguage(text: string): string | undefined {
  const spelling = text.trim().replaceAll('_', '-').toLowerCase();
  if (Object.hasOwn(LEGACY_CODES, spelling)) return LEGACY_CODES[spelling];
  if (!/^[a-z]{2,3}(-[a-z0-9]{2,8}){0,3}$/.test(spelling)) return undefined;
  try {
    const { baseName, language } = new Intl.Locale(spelling);
    return englishNames.of(language) ? baseName : undefined;
  } catch {
    return undefined;
  }
}

export function hasRegion(tag: string): boolean {
  return new Intl.Locale(tag).region !== undefined;
}

function languageAndScript(tag: string): string {
  const { language, script } = new Intl.Locale(tag).maximize();
  return `${language}-${script}`;
}

/** The offered language that serves `wanted`: itself, else another variety in the same script. */
export function matchLanguage(wanted: string | undefined, offered: readonly string[]): string | undefined {
  if (!wanted || offered.includes(wanted)) return wanted || undefined;
  const tag = parseLanguage(wanted);
  if (!tag || offered.includes(tag)) return tag;
  const family = languageAndScript(tag);
  return offered.find((candidate) => languageAndScript(candidate) === family);
}

export function describeLanguage(tag: string): Language {
  const [name, flag] = KNOWN[tag] ?? [new Intl.DisplayNames(tag, { type: 'language' }).of(tag) ?? tag];
  return { tag, name, flag };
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
