export const QUESTION_TYPES = ['account', 'payment', 'game', 'promotion', 'idea', 'other'] as const;

export type QuestionType = (typeof QUESTION_TYPES)[number];
