export const PATTERN_IDS = [
  'any',
  'letterFirst',
  'chineseDigits',
  'email',
  'lettersOrDigits',
  'lettersAndDigits',
  'digits',
  'withUppercase',
  'englishName',
  'noSpaces',
  'chinesePunctuation',
  'dateYmd',
  'dateMdy',
  'korean',
  'thai',
  'thaiOrEnglish',
  'uppercaseName',
  'lettersDigitsSymbols',
  'strong',
] as const;

export type PatternId = (typeof PATTERN_IDS)[number];

export interface FieldRule {
  enabled: boolean;
  required: boolean;
  patternId: PatternId;
  acceptedPattern?: string;
  minLength: number;
  maxLength: number;
}

function hidden(patternId: PatternId, minLength: number, maxLength: number): FieldRule {
  return { enabled: false, required: false, patternId, minLength, maxLength };
}

/** Every registration field with its default rule, in the order that a form shows them. */
export const DEFAULT_RULES = {
  username: { ...hidden('letterFirst', 4, 16), enabled: true, required: true },
  mobileNum: hidden('digits', 4, 15),
  password: { ...hidden('any', 8, 64), enabled: true, required: true },
  email: hidden('email', 3, 254),
  payeeName: hidden('any', 1, 100),
  fullname: hidden('any', 1, 100),
  nickname: hidden('any', 1, 32),
  birthday: hidden('dateYmd', 10, 10),
  idNumber: hidden('noSpaces', 4, 32),
  nationality: hidden('any', 2, 60),
  address: hidden('any', 1, 255),
  postcode: hidden('any', 2, 16),
  occupation: hidden('any', 1, 100),
  sourceOfIncome: hidden('any', 1, 100),
  lossLimit: hidden('digits', 1, 12),
  timeLimit: hidden('digits', 1, 4),
  paymentPassword: hidden('any', 6, 64),
  qqNum: hidden('digits', 5, 12),
  line: hidden('noSpaces', 1, 64),
  whatsapp: hidden('any', 4, 32),
  facebook: hidden('any', 1, 100),
  wechat: hidden('noSpaces', 1, 64),
  zalo: hidden('any', 1, 64),
  telegram: hidden('noSpaces', 1, 64),
  recommenderId: hidden('any', 1, 64),
  affiliateCode: hidden('any', 1, 64),
  referralCode: hidden('any', 1, 64),
  captcha: hidden('any', 1, 16),
} satisfies Record<string, FieldRule>;

export type FieldName = keyof typeof DEFAULT_RULES;

export type RegisterRules = Record<FieldName, FieldRule>;

export const FIELD_NAMES = Object.keys(DEFAULT_RULES) as FieldName[];
