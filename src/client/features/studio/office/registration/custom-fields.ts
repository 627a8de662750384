import { CalendarDays, ListChecks, type LucideIcon, SquareCheck, TextCursorInput } from 'lucide-react';
import type { CustomFieldType } from '@/shared/features/accounts/custom-fields/custom-field';
import type { RegisterFile } from '@/shared/features/accounts/schemas';

export type WrittenField = NonNullable<RegisterFile['custom']>[number];

interface AnswerKind {
  name: string;
  example: string;
  icon: LucideIcon;
  /** The keys that it takes besides those of every field. */
  keys: (keyof WrittenField)[];
  start: Omit<WrittenField, 'id'>;
}

export const ANSWER_KINDS: Record<CustomFieldType, AnswerKind> = {
  text: {
    name: 'Text',
    example: 'Such as a club card number',
    icon: TextCursorInput,
    keys: ['patternId', 'minLength', 'maxLength', 'acceptedPattern'],
    start: { label: 'New question' },
  },
  choice: {
    name: 'Choice',
    example: 'Such as how they heard of you',
    icon: ListChecks,
    keys: ['options'],
    start: {
      label: 'New question',
      type: 'choice',
      options: [{ value: 'First option' }, { value: 'Second option' }],
    },
  },
  checkbox: {
    name: 'Tick box',
    example: 'Such as accepting the house rules',
    icon: SquareCheck,
    keys: [],
    start: { label: 'New tick box', type: 'checkbox' },
  },
  date: {
    name: 'Date',
    example: 'Such as when a document expires',
    icon: CalendarDays,
    keys: [],
    start: { label: 'New question', type: 'date' },
  },
};

/** The view's item for one of the brand's own fields. */
export const customItem = (index: number | string): string => `custom.${index}`;
