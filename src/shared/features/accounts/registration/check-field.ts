import type { SiteInfo } from '@/shared/api/site-info';
import { toAsciiDigits } from '@/shared/digits';
import type { Problem } from '@/shared/forms/problem';
import { cleanCode, cleanPassword, cleanText } from '@/shared/forms/typed-text';
import type { CustomField } from '../custom-fields/custom-field';
import { readCpf } from './cpf';
import { ageInYears, readDate } from './dates';
import type { FieldName, FieldRule } from './fields';
import { matchesPattern } from './patterns';
import { nationalSpellings, readPhone } from './phone';

/** What the rules depend on. The browser and the server both have it, and run this same code on it. */
export type AccountPolicy = Pick<
  SiteInfo,
  'register' | 'flags' | 'minimumAge' | 'timeZone' | 'phoneCountry' | 'jurisdiction'
> & { customFields: readonly CustomField<unknown>[] };

export interface FieldContext {
  policy: AccountPolicy;
  nowMs: number;
  countryDialingCode?: string;
}

type TextRule = Omit<FieldRule, 'enabled'>;

const OLDEST_YEARS = 120;
const MINUTES_A_DAY = 1440;

const NUMERIC: readonly FieldName[] = ['birthday', 'idNumber', 'postcode', 'whatsapp', 'zalo'];

export function isCpf(name: string, policy: AccountPolicy): boolean {
  return name === 'idNumber' && (policy.jurisdiction?.requires.includes('cpf') ?? false);
}

/** A rule in words: the hint under a field, and the message when it is broken. */
export function describeRule({ patternId, minLength, maxLength }: TextRule): Problem {
  const length = minLength === maxLength ? `${maxLength}` : `${Math.max(minLength, 1)}–${maxLength}`;
  return { key: `pattern.${patternId}`, values: { 0: length } };
}

export function breachOf(text: string, rule: TextRule): Problem | undefined {
  const { length } = [...text];
  // The length goes first: a brand's own pattern is only known to be quick on short text.
  if (length < rule.minLength || length > rule.maxLength) return describeRule(rule);
  if (matchesPattern(text, rule)) return undefined;
  return rule.patternId === 'any' ? { key: 'pattern.custom' } : describeRule(rule);
}

function checkMobile(text: string, { policy, countryDialingCode }: FieldContext): string | Problem {
  const phone = readPhone(text, countryDialingCode, policy.phoneCountry);
  if (!phone) return { key: 'problem.invalidMobile' };
  const breaches = nationalSpellings(phone).map((spelling) => breachOf(spelling, policy.register.mobileNum));
  return (breaches.every(Boolean) && breaches[0]) || phone.number;
}

function checkBirthday(text: string, { policy, nowMs }: FieldContext): string | Problem {
  const monthFirst = policy.register.birthday.patternId === 'dateMdy';
  const date = readDate(text, monthFirst);
  const age = date ? ageInYears(date, nowMs, policy.timeZone) : -1;
  if (!date || age < 0 || age > OLDEST_YEARS)
    return { key: monthFirst ? 'pattern.dateMdy' : 'pattern.dateYmd' };
  return age < policy.minimumAge ? { key: 'problem.tooYoung', values: { 0: policy.minimumAge } } : date;
}

function clean(name: FieldName, typed: string, { patternId }: FieldRule): string {
  if (name === 'password' || name === 'paymentPassword') return cleanPassword(typed);
  if (name === 'captcha') return cleanCode(typed);
  return NUMERIC.includes(name) || /^d(igits|ate)/.test(patternId)
    ? toAsciiDigits(cleanText(typed))
    : cleanText(typed);
}

/** The value as it is stored, which is "" for a blank, or what is wrong with it. */
export function checkField(name: FieldName, typed: string, context: FieldContext): string | Problem {
  const rule = context.policy.register[name];
  const text = clean(name, typed, rule);
  if (text === '' || name === 'captcha') return text;
  if (name === 'mobileNum') return checkMobile(text, context);
  if (name === 'birthday') return checkBirthday(text, context);
  if (isCpf(name, context.policy)) return readCpf(text) ?? { key: 'problem.invalidCpf' };
  if (name === 'lossLimit' && !/^[1-9]\d*$/.test(text)) return { key: 'problem.wholeAmount' };
  if (name === 'timeLimit' && !(/^[1-9]\d*$/.test(text) && Number(text) <= MINUTES_A_DAY))
    return { key: 'problem.minutes', values: { 0: MINUTES_A_DAY } };
  const breach = breachOf(text, rule);
  if (breach) return breach;
  // These hold whatever pattern the brand sets. A leading "+" marks a mobile account's name.
  if (name === 'email' && !matchesPattern(text, { patternId: 'email' })) return { key: 'pattern.email' };
  if (name === 'postcode' && !/^(?=.*\d)[A-Za-z\d -]+$/.test(text)) return { key: 'pattern.custom' };
  if (/\p{Cc}/u.test(text) || (name === 'username' && text.normalize('NFKC').startsWith('+')))
    return { key: 'pattern.custom' };
  return text;
}
