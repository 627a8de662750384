import type { RESETS } from '../api/office-members';
import type { Detail } from '../protection/kinds';

/** As they stand inside a sentence. */
export const RESET_NAMES: Record<(typeof RESETS)[number], string> = {
  password: 'password',
  paymentPassword: 'payment password',
  authenticator: 'authenticator',
};

export const DETAIL_NAMES: Record<Detail, string> = {
  email: 'e-mail address',
  phone: 'mobile number',
  id: 'ID number',
};

/** Keeps a name in its own direction inside an English sentence. */
export function isolated(name: string): string {
  return `\u2068${name}\u2069`;
}
