import { createHmac, timingSafeEqual } from 'node:crypto';
import { type Static, Type } from '@sinclair/typebox';
import { oneOf } from '@/shared/schema-parts';

export const NOTICE_PATH = '/wps/payments/notices';

export const SIGNATURE_HEADER = 'cashier-signature';

const NOTICE_TOLERANCE_MS = 5 * 60_000;

/** What the member's browser takes to the cashier. It says nothing of who they are. */
export type Order = Record<
  'brand' | 'depositId' | 'amount' | 'currency' | 'language' | 'returnUrl' | 'noticeUrl' | 'expires',
  string
>;

export const PaymentNotice = Type.Object({
  depositId: Type.String({ maxLength: 100 }),
  status: oneOf(['paid', 'failed', 'processing']),
  amount: Type.String({ maxLength: 40, description: 'What was paid, as a decimal string.' }),
  currency: Type.String({ maxLength: 10 }),
});

export type PaymentNotice = Static<typeof PaymentNotice>;

function hmac(secret: string, ...parts: (string | Buffer)[]): string {
  return parts.reduce((signer, part) => signer.update(part), createHmac('sha256', secret)).digest('hex');
}

function matches(given: string, expected: string): boolean {
  return (
    /^[0-9a-f]{64}$/i.test(given) && timingSafeEqual(Buffer.from(given, 'hex'), Buffer.from(expected, 'hex'))
  );
}

/** An order starts with a letter and a notice with a digit, so the signature of one can never pass for the other's. */
export function signOrder(secret: string, order: Order): string {
  const query = new URLSearchParams(order).toString();
  return `${query}&signature=${hmac(secret, query)}`;
}

export function readOrder(secret: string, signed: string): Order | undefined {
  const [, query = '', signature = ''] = /^\??(brand=.*)&signature=(\w+)$/.exec(signed) ?? [];
  return matches(signature, hmac(secret, query))
    ? (Object.fromEntries(new URLSearchParams(query)) as Order)
    : undefined;
}

export function signNotice(secret: string, body: Buffer, nowMs: number): string {
  const seconds = Math.floor(nowMs / 1000);
  return `t=${seconds},v1=${hmac(secret, `${seconds}.`, body)}`;
}

export function isSignedNotice(secret: string, body: Buffer, header: string, nowMs: number): boolean {
  const [, seconds = '', signature = ''] = /^t=(\d{1,12}),\s*v1=(\w+)$/.exec(header.trim()) ?? [];
  const isFresh = Math.abs(nowMs - Number(seconds) * 1000) <= NOTICE_TOLERANCE_MS;
  return isFresh && matches(signature, hmac(secret, `${seconds}.`, body));
}
