import { listed } from '@/shared/english-phrases';
import { englishSource } from '@/shared/wording/english';
import { placeholderFaults } from '@/shared/wording/text-forms';

/** What is wrong with the placeholders of a brand's own text, if anything. */
export function textWarning(key: string, text: string): string | undefined {
  const { dropped, unknown } = placeholderFaults(key, text, englishSource(key) ?? '');
  if (dropped.length > 0)
    return `Put ${listed(dropped)} back in: the site fills in a name, a number or an amount there.`;
  if (unknown.length > 0) return `Nothing fills in ${listed(unknown)}, so players would see it as typed.`;
  return undefined;
}

const COUNTS = [...Array.from({ length: 201 }, (_each, count) => count), 1_000_000, 0.5, 1.5];
const MAX_EXAMPLES = 3;

/** Names a plural form by the numbers that take it: "For 1", or "For 2, 3, 4…". */
export function pluralLabel(language: string, form: Intl.LDMLPluralRule): string {
  const rules = new Intl.PluralRules(language);
  if (rules.resolvedOptions().pluralCategories.length === 1) return 'For any number';
  const all = COUNTS.filter((count) => rules.select(count) === form);
  const whole = all.filter((count) => Number.isInteger(count));
  const counts = whole.length > 0 ? whole : all;
  const examples = counts.slice(0, MAX_EXAMPLES).map((count) => count.toLocaleString('en'));
  return `For ${examples.join(', ')}${counts.length > MAX_EXAMPLES || whole.length === 0 ? '…' : ''}`;
}
