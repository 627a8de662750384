import type { Wording } from '@/shared/wording/translator';
import type { WordingEntry } from './wording-entries';

export function withoutEntry(own: Wording, { forms }: WordingEntry): Wording {
  return Object.fromEntries(Object.entries(own).filter(([key]) => !forms.some((form) => form.key === key)));
}

/** Every plural form is written, since a brand's "other" form would else stand in for the platform's "one". */
export function withEntry(own: Wording, { forms }: WordingEntry, typed: Wording = {}): Wording {
  const texts = forms.map(({ key, usual }) => {
    const text = typed[key] ?? own[key] ?? '';
    return [key, text.trim() ? text : usual] as const;
  });
  return { ...own, ...Object.fromEntries(texts) };
}

/** The brand's texts after typing in one form. A text that is blank, or just the platform's, is no text of its own. */
export function afterTyping(own: Wording, entry: WordingEntry, key: string, text: string): Wording {
  const next = withEntry(own, entry, { [key]: text });
  return entry.forms.every((form) => next[form.key] === form.usual) ? withoutEntry(own, entry) : next;
}
