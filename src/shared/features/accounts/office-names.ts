import type { RESETS } from './endpoints/office';

/** As they stand inside a sentence. */
export const RESET_NAMES: Record<(typeof RESETS)[number], string> = {
  password: 'password',
  paymentPassword: 'payment password',
  authenticator: 'authenticator',
};
