import { MAX_LABEL_LENGTH } from '@/shared/features/system/menu-rules';
import type { LocalisedText } from '@/shared/tenant/localised-text';

/** As many whole words as fit, or as many letters if the first word does not. */
function shortened(text: string): string {
  if ([...text].length <= MAX_LABEL_LENGTH) return text;
  const start = [...text].slice(0, MAX_LABEL_LENGTH).join('');
  // The last word or letter may have been cut, so it goes, with its marks.
  const whole = start.replace(/[\p{L}\p{M}\p{N}]+$|.$/u, '');
  const kept = !/\s/.test(start)
    ? start.replace(/(.[\p{M}\p{EMod}]*\u200d)*.[\p{M}\p{EMod}\u200d]*$/u, '')
    : whole;
  return `${kept.replace(/[\s,;:.–—-]+$/, '')}…`;
}

/** A page's title as a menu can have it, in each of its languages. */
export function menuLabelOf(title: LocalisedText): LocalisedText {
  if (typeof title === 'string') return shortened(title);
  return Object.fromEntries(Object.entries(title).map(([language, text]) => [language, shortened(text)]));
}
