import type { RESETS } from './endpoints/office';

/** For use inside a sentence in the back office. */
export const RESET_NAMES: Record<(typeof RESETS)[number], string> = {
  password: 'password',
  paymentPassword: 'payment password',
  authenticator: 'authenticator',
};
