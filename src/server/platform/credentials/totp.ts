import { Secret, TOTP } from 'otpauth';
import { cleanCode } from '@/shared/forms/typed-text';

export function newTotpSecret(): string {
  return new Secret({ size: 20 }).base32;
}

export function totpUri(issuer: string, label: string, secret: string): string {
  return new TOTP({ issuer, label, secret }).toString();
}

/** The 30-second step that a code is of, if that is now or a neighbour, for clocks that drift. */
export function totpStep(secret: string, typed: string, nowMs: number): number | undefined {
  const [totp, token] = [new TOTP({ secret }), cleanCode(typed)];
  const drift = /^\d{6}$/.test(token) ? totp.validate({ token, timestamp: nowMs, window: 1 }) : null;
  return drift === null ? undefined : totp.counter({ timestamp: nowMs }) + drift;
}
