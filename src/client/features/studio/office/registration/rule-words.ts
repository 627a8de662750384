import { type AccountPolicy, describeRule, isCpf } from '@/shared/features/accounts/registration/check-field';
import type { FieldName, FieldRule } from '@/shared/features/accounts/registration/fields';
import type { Problem } from '@/shared/forms/problem';
import { englishSource } from '@/shared/wording/english';

/** What a player is told, in English. */
export function problemWords({ key, values = {} }: Problem): string {
  return (englishSource(key) ?? key).replace(/\{(\w+)\}/g, (whole, name: string) =>
    String(values[name] ?? whole),
  );
}

/** Such as "4–16 letters and digits, starting with a letter". */
export function ruleWords(rule: Omit<FieldRule, 'enabled'>): string {
  const { acceptedPattern } = rule;
  const words = problemWords(describeRule(acceptedPattern ? { ...rule, patternId: 'any' } : rule))
    .replace(/^(Use|Enter) |\.$/g, '')
    .replace(/^./, (first) => first.toUpperCase());
  return acceptedPattern && acceptedPattern !== '*' ? `${words}, in a pattern of your own` : words;
}

/** The rule of a field that has a check of its own, which no pattern or length changes. */
export function fixedRuleWords(name: FieldName, policy: AccountPolicy): string | undefined {
  if (name === 'captcha') return 'The digits that the picture shows';
  if (name === 'birthday') return `A real date, at least ${policy.minimumAge} years ago`;
  return isCpf(name, policy) ? 'A CPF with the right check digits' : undefined;
}

export function builtInRuleWords(name: FieldName, policy: AccountPolicy): string {
  const words = fixedRuleWords(name, policy) ?? ruleWords(policy.register[name]);
  const own: Partial<Record<FieldName, string>> = {
    mobileNum: `A real number of ${words}`,
    lossLimit: 'A whole amount',
    timeLimit: 'Minutes, up to a day',
  };
  return own[name] ?? words;
}
