import { type Static, Type } from '@sinclair/typebox';

const pattern = (description: string): ReturnType<typeof Type.String> => Type.String({ description });

/**
 * How a language writes numbers and one currency. The server works it out and the browser only applies it, since
 * browsers lack some languages and differ over the rest.
 */
export const NumberStyle = Type.Object({
  point: Type.String(),
  group: Type.String(),
  groupSize: Type.Integer({ description: 'The digits in each group but the last, which has three.' }),
  groupsFrom: Type.Integer({ description: 'The fewest digits that are grouped.' }),
  plain: pattern('An amount, with "{n}" for its number.'),
  negative: pattern('The same, below zero.'),
  positive: pattern('The same, with a plus sign.'),
  percent: pattern('A percentage.'),
  symbols: Type.Array(Type.String(), { description: 'What may be typed for the currency.' }),
});

export type NumberStyle = Static<typeof NumberStyle>;
