import type { AccountKey, Values } from '../wording/translator';

export interface Problem {
  key: AccountKey;
  values?: Values;
}

export type Problems = Partial<Record<string, Problem>>;

export const REQUIRED: Problem = { key: 'problem.required' };
