import type { Overrides } from '@/shared/tenant/resolve-flags';

export const FLOW_REPLIES = {
  success: 'Success',
  wrongCode: 'Wrong code',
  expired: 'Expired',
  lockedOut: 'Locked out',
};

export type FlowReply = keyof typeof FLOW_REPLIES;

/** `on` and `off` list flags, and a support code in `code` stands for the flags that it holds. */
export const NO_OVERRIDES = { on: '', off: '', code: '' };

export function overrideGlobals(overrides: Overrides): typeof NO_OVERRIDES {
  const listOf = (value: boolean): string =>
    Object.keys(overrides)
      .filter((id) => overrides[id] === value)
      .join(' ');
  return { on: listOf(true), off: listOf(false), code: '' };
}

/** A value from the URL can be of any type. */
export function textOf(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
}

export function wordsOf(value: unknown): string[] {
  return textOf(value).split(' ');
}
