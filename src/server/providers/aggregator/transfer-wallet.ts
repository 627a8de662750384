import { randomUUID } from 'node:crypto';
import { fieldsOf, type ServiceAnswer } from '../call-service';
import { ProviderError } from '../contracts';
import { sendToAggregator, type Connection } from './connection';
import type { Transfer, TryResult, VendorWallet } from './contract';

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
  connection: Connection,
  action: string,
  { memberId, product }: VendorWallet,
  more = {},
): Promise<ServiceAnswer> {
  const { id, currency } = connection.context.tenant;
  const message = {
    user: memberId,
    product,
    sub_partner_id: id,
    currency: currency.code,
    request_uuid: randomUUID(),
  };
  return sendToAggregator(connection, `/transfer_wallet/${action}`, { ...message, ...more });
}

/** The answer is not read. A wallet that exists already may be an error, and the call that needs it will say if it is missing. */
export async function createWallet(connection: Connection, wallet: VendorWallet): Promise<void> {
  await callWallet(connection, 'create_wallet', wallet);
}

export async function vendorBalance(connection: Connection, wallet: VendorWallet): Promise<bigint> {
  const { ok, body } = await callWallet(connection, 'balance', wallet);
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

export async function tryTransfer(connection: Connection, transfer: Transfer): Promise<TryResult> {
  const { id: transaction_uuid, direction, amountSubMinor: amount } = transfer;
  try {
    const action = direction === 'in' ? 'deposit' : 'withdraw';
    return readTry(await callWallet(connection, action, transfer, { transaction_uuid, amount }));
  } catch (error) {
    if (!(error instanceof ProviderError)) throw error;
    // Without our key, nothing was sent.
    return { outcome: error.kind === 'notEnabled' ? 'refused' : 'unanswered', answer: error.message };
  }
}

export async function checkTransfer(
  connection: Connection,
  transfer: Transfer,
): Promise<'done' | 'refused' | undefined> {
  const { ok, body } = await callWallet(connection, 'check_transfer', transfer, {
    transaction_uuid: transfer.id,
  });
  const { status } = fieldsOf(ok && body.transaction);
  if (status === 'CTS_SUCCESS') return 'done';
  return status === 'CTS_DECLINED' ? 'refused' : undefined;
}
