import { randomUUID } from 'node:crypto';
import type { BrandContext } from '@/server/platform/context';
import { fieldsOf, type ServiceAnswer } from '../call-service';
import { ProviderError } from '../contracts';
import { sendToAggregator } from './aggregator';

export interface VendorWallet {
  memberId: string;
  /** The vendor's name. */
  product: string;
}

export interface Transfer extends VendorWallet {
  id: string;
  direction: 'in' | 'out';
  amountSubMinor: bigint;
}

/** How one try at a transfer went. `refused` says that this try moved nothing, and nothing about any other. */
export interface TryResult {
  outcome: 'done' | 'refused' | 'unclear' | 'unanswered';
  /** For the log and for staff. */
  answer: string;
}

const REFUSALS = [
  'INVALID_GAME',
  'INVALID_PARTNER',
  'INVALID_SIGNATURE',
  'INVALID_TOKEN',
  'LIMIT_REACHED',
  'NOT_ENOUGH_MONEY',
  'TOKEN_EXPIRED',
  'USER_DISABLED',
  'WRONG_CURRENCY',
  'WRONG_SYNTAX',
  'WRONG_TYPES',
].map((name) => `RS_ERROR_${name}`);

/** A time-out, a clash with another request, and a proxy's word for a dropped connection. */
const UNCLEAR_CLIENT_ERRORS = [408, 409, 499];

function callWallet(
  context: BrandContext,
  action: string,
  { memberId, product }: VendorWallet,
  more = {},
): Promise<ServiceAnswer> {
  const { id, currency } = context.tenant;
  const message = {
    user: memberId,
    product,
    sub_partner_id: id,
    currency: currency.code,
    request_uuid: randomUUID(),
  };
  return sendToAggregator(context, `/transfer_wallet/${action}`, { ...message, ...more });
}

/** The answer is not read. A wallet that exists already may be an error, and the call that needs it will say if it is missing. */
export async function createWallet(context: BrandContext, wallet: VendorWallet): Promise<void> {
  await callWallet(context, 'create_wallet', wallet);
}

export async function vendorBalance(context: BrandContext, wallet: VendorWallet): Promise<bigint> {
  const { ok, body } = await callWallet(context, 'balance', wallet);
  if (ok && body.status === 'RS_OK' && Number.isInteger(body.balance)) return BigInt(body.balance as number);
  throw new ProviderError('unavailable', 'The game aggregator gave no balance');
}

function readTry({ ok, status, body }: ServiceAnswer): TryResult {
  const named = typeof body.status === 'string' && /^RS_[A-Z_]{1,40}$/.test(body.status) ? body.status : '';
  if (ok && named === 'RS_OK') return { outcome: 'done', answer: named };
  const isClientError = status >= 400 && status < 500 && !UNCLEAR_CLIENT_ERRORS.includes(status);
  const isRefusal = named ? REFUSALS.includes(named) && (ok || isClientError) : isClientError;
  return { outcome: isRefusal ? 'refused' : 'unclear', answer: named || `HTTP ${status}` };
}

/** The aggregator moves money once for an id, however often it is sent. */
export async function tryTransfer(context: BrandContext, transfer: Transfer): Promise<TryResult> {
  const { id: transaction_uuid, direction, amountSubMinor: amount } = transfer;
  try {
    const action = direction === 'in' ? 'deposit' : 'withdraw';
    return readTry(await callWallet(context, action, transfer, { transaction_uuid, amount }));
  } catch (error) {
    if (!(error instanceof ProviderError)) throw error;
    // Without our key, nothing was sent.
    return { outcome: error.kind === 'notEnabled' ? 'refused' : 'unanswered', answer: error.message };
  }
}

/** The aggregator's own record of a transfer. Having none is no verdict, since a request may still be on its way. */
export async function checkTransfer(
  context: BrandContext,
  transfer: Transfer,
): Promise<'done' | 'refused' | undefined> {
  const { ok, body } = await callWallet(context, 'check_transfer', transfer, {
    transaction_uuid: transfer.id,
  });
  const { status } = fieldsOf(ok && body.transaction);
  if (status === 'CTS_SUCCESS') return 'done';
  return status === 'CTS_DECLINED' ? 'refused' : undefined;
}
