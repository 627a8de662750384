import type { FastifyInstance } from 'fastify';
import type { Clock } from '@/server/platform/clock';
import { type BrandContext, inTransaction } from '@/server/platform/context';
import type { Db } from '@/server/platform/db/database';
import { withScope } from '@/server/platform/db/scope';
import { callContextOf } from '@/server/platform/http/api-routes';
import { jsonContent } from '@/server/platform/http/openapi';
import { postRaw } from '@/server/platform/http/raw-routes';
import { checkInput } from '@/server/platform/http/read-input';
import { Refusal } from '@/server/platform/http/refusal';
import { askProvider, cashierFor } from '@/server/providers/brand-providers';
import {
  isSignedNotice,
  NOTICE_PATH,
  PaymentNotice,
  SIGNATURE_HEADER,
} from '@/server/providers/cashier/protocol';
import { Id } from '@/shared/api/parts';
import { toMinor } from '@/shared/money/amount';
import type { DepositRow } from '../tables';
import { changeDeposit, lockDeposit, payDeposit } from './deposits';

function parse(body: Buffer): PaymentNotice {
  let notice: unknown;
  try {
    notice = JSON.parse(body.toString());
  } catch {
    throw new Refusal(400, 'json_required');
  }
  checkInput(PaymentNotice, notice);
  return notice as PaymentNotice;
}

/** Notices can repeat and come in any order. Money that was paid always wins, and is credited once. */
async function apply(
  tx: BrandContext,
  row: DepositRow,
  { status, amount, currency }: PaymentNotice,
): Promise<DepositRow> {
  const { code, decimals } = tx.tenant.currency;
  const reported = `${amount} ${currency}`;
  // A deposit under review is left to staff, and one that they rejected is reopened only by a different report.
  if (row.status === 'paid' || row.status === 'review' || row.reported === reported) return row;
  const isOver = row.status === 'failed' || (row.status === 'cancelled' && status === 'failed');
  if (status !== 'paid') return isOver ? row : changeDeposit(tx, row, { status });
  const paidMinor = toMinor(amount.replace(/(\.\d*?)0+$/, '$1').replace(/\.$/, ''), decimals);
  return paidMinor === row.amountMinor && currency.toUpperCase() === code && row.reported === null
    ? payDeposit(tx, row)
    : changeDeposit(tx, row, { status: 'review', reported });
}

/** The signature is checked before anything is parsed. Resolves to the deposit's status. */
export async function receiveNotice(context: BrandContext, body: Buffer, signature: string): Promise<string> {
  const cashier = await askProvider(context, cashierFor(context), () => new Refusal(404, 'not_found'));
  if (!cashier || !isSignedNotice(cashier.secret, body, signature, context.nowMs))
    throw new Refusal(401, 'bad_signature');
  const notice = parse(body);
  if (!new RegExp(Id.pattern ?? '').test(notice.depositId)) throw new Refusal(404, 'not_found');
  return inTransaction(withScope(context, { actorId: notice.depositId }), async (tx) => {
    const row = await lockDeposit(tx, notice.depositId);
    if (row.method !== 'cashier') throw new Refusal(404, 'not_found');
    return (await apply(tx, row, notice)).status;
  });
}

export function registerNotices(app: FastifyInstance, { db, clock }: { db: Db; clock: Clock }): void {
  postRaw(app, {
    async [NOTICE_PATH](body, request, reply) {
      const signature = String(request.headers[SIGNATURE_HEADER]);
      const status = await receiveNotice(callContextOf(request, reply, db, clock), body, signature);
      return { success: true, value: { status } };
    },
  });
}

export const NOTICE_OPEN_API = {
  post: {
    summary: "A cashier's notice of a payment. See docs/payments.md",
    tags: ['FUNDTRANS3'],
    parameters: [{ name: SIGNATURE_HEADER, in: 'header', required: true, schema: { type: 'string' } }],
    requestBody: jsonContent('The notice', PaymentNotice),
    responses: { 200: { description: 'It is recorded, and need not be sent again' } },
  },
};
