import { type KeyObject, sign, verify } from 'node:crypto';
import { type Static, Type } from '@sinclair/typebox';
import type { BrandContext } from '@/server/platform/context';
import { toExactJson } from '@/server/platform/db/statement';
import { callServiceOf, type ServiceAnswer } from '../call-service';

export const SIGNATURE_HEADER = 'x-hub88-signature';

/** Under the aggregator's address: what we call. */
export const OPERATOR_API = '/operator/generic/v2';

/** Under the brand's address: what the aggregator calls. */
export const CALLBACK_PATH = '/wps/aggregator';

export const SANDBOX_VENDOR_PATH = '/wps/vendor';

export const DEMO_CURRENCY = 'XXX';

/** JSON's numbers are exact up to here. */
export const MAX_AMOUNT_SUB_MINOR = BigInt(Number.MAX_SAFE_INTEGER);

export type WalletStatus =
  | 'RS_OK'
  | `RS_ERROR_${
      | 'DUPLICATE_TRANSACTION'
      | 'INVALID_SIGNATURE'
      | 'INVALID_TOKEN'
      | 'LIMIT_REACHED'
      | 'NOT_ENOUGH_MONEY'
      | 'TOKEN_EXPIRED'
      | 'TRANSACTION_DOES_NOT_EXIST'
      | 'USER_DISABLED'
      | 'WRONG_CURRENCY'
      | 'WRONG_SYNTAX'}`;

/** Thrown to answer a call of this protocol with a status. It rolls back the transaction that it leaves. */
export class Declined extends Error {
  constructor(
    readonly status: Exclude<WalletStatus, 'RS_OK'>,
    /** The answer to a stake that cannot be paid has to give it. */
    readonly balance?: bigint,
  ) {
    super(status);
  }
}

const name = Type.String({ minLength: 1, maxLength: 255 });

export const SubMinorAmount = Type.Integer({
  minimum: 0,
  maximum: Number.MAX_SAFE_INTEGER,
  description: 'In hundred-thousandths of the major unit.',
});

const caller = { user: name, request_uuid: name };

const transaction = {
  ...caller,
  transaction_uuid: name,
  round: Type.Optional(Type.String({ maxLength: 255 })),
  round_closed: Type.Optional(Type.Boolean()),
};

const money = { currency: name, amount: SubMinorAmount };

export const CALLBACKS = {
  '/user/info': Type.Object(caller),
  '/user/balance': Type.Object({ ...caller, token: name }),
  '/transaction/bet': Type.Object({
    ...transaction,
    ...money,
    token: name,
    game_code: name,
    meta: Type.Optional(
      Type.Unknown({
        description: 'Its `draw` and `pick`, if they are texts, are shown in betting history.',
      }),
    ),
    is_free: Type.Optional(Type.Boolean({ description: 'A free bet costs the member nothing.' })),
    is_supplier_promo: Type.Optional(
      Type.Unknown({
        description:
          'If true, or "true", a bet of nothing is there to carry a prize, and its token may have expired.',
      }),
    ),
  }),
  '/transaction/win': Type.Object({ ...transaction, ...money, reference_transaction_uuid: name }),
  '/transaction/rollback': Type.Object({ ...transaction, reference_transaction_uuid: name }),
};

export type CallbackName = keyof typeof CALLBACKS;

export type Callback<N extends CallbackName> = Static<(typeof CALLBACKS)[N]>;

export function isSignedBy(key: KeyObject, body: Buffer, signature: unknown): boolean {
  return typeof signature === 'string' && verify('sha256', body, key, Buffer.from(signature, 'base64'));
}

export function postSigned(
  context: BrandContext,
  url: string,
  key: KeyObject,
  message: object,
): Promise<ServiceAnswer> {
  const body = toExactJson(message);
  const signature = sign('sha256', Buffer.from(body), key).toString('base64');
  return callServiceOf(context, 'The game aggregator', url, {
    method: 'POST',
    headers: { 'content-type': 'application/json', [SIGNATURE_HEADER]: signature },
    body,
  });
}
