import { MAX_LABEL_LENGTH } from '@/shared/features/system/menu-rules';
import type { LocalisedText } from '@/shared/tenant/localised-text';

/** As many whole words as fit, or as many letters if the first word does not. */
function shortened(text: string): string {
  if ([...text].length <= MAX_LABEL_LENGTH) return text;
  const startBy = (granularity: 'word' | 'grapheme'): string => {
    let start = '';
    for (const { segment } of new Intl.Segmenter(undefined, { granularity }).segment(text)) {
      if ([...start, ...segment].length >= MAX_LABEL_LENGTH) break;
      start += segment;
    }
    return start.replace(/[\s,;:.–—-]+$/, '');
  };
  return `${startBy('word') || startBy('grapheme')}…`;
}

/** A page's title as a menu can have it, in each of its languages. */
export function menuLabelOf(title: LocalisedText): LocalisedText {
  if (typeof title === 'string') return shortened(title);
  return Object.fromEntries(Object.entries(title).map(([language, text]) => [language, shortened(text)]));
}
