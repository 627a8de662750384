import { memberLabels } from '@/server/features/accounts/public';
import { readHistory } from '@/server/ledger/read';
import type { CallContext } from '@/server/platform/context';
import { localTime, timestampFields } from '@/server/platform/date-text';
import { major } from '@/server/platform/http/amounts';
import { MAX_EXPORT_ROWS, spanOf } from '@/server/platform/http/days';
import { Refusal } from '@/server/platform/http/refusal';
import { wordingFor } from '@/server/platform/wording';
import type { Input } from '@/shared/api/endpoints';
import type { History } from '@/shared/api/money-parts';
import { toCsv } from '@/shared/csv';

const DEFAULT_PAGE_SIZE = 20;

type Query = Input<'transactions'>;

export async function historyOf(context: CallContext, memberId: string, query: Query): Promise<History> {
  const { kind, from, to, cursor, pageSize = DEFAULT_PAGE_SIZE } = query;
  const { rows, ...cursors } = await readHistory(context, {
    memberId,
    kind,
    ...spanOf(context, { from, to }),
    cursor,
    pageSize,
  });
  const others = await memberLabels(
    context,
    rows.flatMap(({ counterpartyId }) => counterpartyId ?? []),
  );
  const content = rows.map((row) => ({
    id: row.transferId,
    purpose: row.purpose,
    kind: row.kind,
    amount: major(context, row.amountMinor),
    balance: major(context, row.balanceMinor ?? 0n),
    detail: row.note ?? others.get(row.counterpartyId ?? '')?.account,
    ...timestampFields(row.postedAtMs, context),
  }));
  return { content, ...cursors };
}

export async function historyCsv(
  context: CallContext,
  memberId: string,
  { kind, from, to }: Query,
): Promise<string> {
  const { tenant, language } = context;
  const { content, olderCursor } = await historyOf(context, memberId, {
    kind,
    from,
    to,
    pageSize: MAX_EXPORT_ROWS,
  });
  if (olderCursor) throw new Refusal(400, 'export_too_large', { 0: MAX_EXPORT_ROWS });
  const t = wordingFor(tenant, language);
  const { timeZone } = tenant.identity;
  const heads = (
    [
      'column.type',
      'history.detail',
      'column.amount',
      'column.balance',
      'history.currency',
      'history.reference',
    ] as const
  ).map((key) => t(key));
  return toCsv([
    [`${t('column.date')} (${timeZone})`, ...heads],
    ...content.map(({ createdAt, purpose, detail = '', amount, balance, id }) => [
      localTime(Date.parse(createdAt), timeZone),
      t(`purpose.${purpose}`),
      detail,
      amount,
      balance,
      tenant.currency.code,
      id,
    ]),
  ]);
}
