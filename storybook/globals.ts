import type { Overrides } from '../src/shared/tenant/resolve-flags';
import type { SystemStatusName } from '../src/shared/tenant/system-status';

export const FLOW_REPLIES = {
  success: 'Success',
  wrongCode: 'Wrong code',
  expired: 'Expired',
  lockedOut: 'Locked out',
};

export type FlowReply = keyof typeof FLOW_REPLIES;

export const STATUS_TITLES: Record<SystemStatusName, string> = {
  normal: 'Open',
  maintenance: 'Maintenance',
  regionBlocked: 'Region blocked',
  ipBlocked: 'Address blocked',
};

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
