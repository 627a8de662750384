import { and, asc, desc, eq, gt, inArray, lt, type SQL, sql } from 'drizzle-orm';
import { memberIdNamed, type MemberLabel, memberLabels } from '@/server/features/accounts/public';
import type { AuditSentence, SentenceParts } from '@/server/platform/audit-sentences';
import type { CallContext } from '@/server/platform/context';
import { timestampFields } from '@/server/platform/date-text';
import { within } from '@/server/platform/db/rows';
import { auditEvents } from '@/server/platform/db/tables';
import { moneyText } from '@/server/platform/http/amounts';
import { spanOf } from '@/server/platform/http/days';
import type { Input, Output } from '@/shared/api/endpoints';
import { matchKey } from '@/shared/forms/typed-text';
import { isDecimal } from '@/shared/money/amount';
import { type AuditAction, COMMAND_LINE } from '@/shared/office/audit-actions';
import { isolated } from '@/shared/office/names';

const PAGE_SIZE = 50;

type Line = typeof auditEvents.$inferSelect;

async function filterOf(context: CallContext, input: Input<'auditLog'>): Promise<SQL | undefined> {
  const { staff, member, memberId, kind } = input;
  const named = member && (await memberIdNamed(context, member));
  const { auditSentences: sentences = {} } = context;
  const actionsOfKind = (Object.keys(sentences) as AuditAction[]).filter(
    (action) => sentences[action]?.kind === kind,
  );
  return and(
    eq(auditEvents.tenantId, context.tenant.id),
    staff ? eq(auditEvents.staff, matchKey(staff)) : undefined,
    memberId ? eq(auditEvents.memberId, memberId) : undefined,
    member ? (named ? eq(auditEvents.memberId, named) : sql`false`) : undefined,
    kind && inArray(auditEvents.action, actionsOfKind),
    within(auditEvents.createdAtMs, spanOf(context, input)),
  );
}

function nameOf(member: MemberLabel | undefined): string {
  // The log outlives the accounts that are archived when a brand goes live.
  if (!member) return 'a rehearsal member';
  return member.account === `erased ${member.id}` ? 'an erased member' : isolated(member.account);
}

/** For a line that was written by a feature which has since been removed. */
function describeUnknown(action: string, { member, hasMember, ofAmount }: SentenceParts): string {
  return `took the action “${action}”${ofAmount}${hasMember ? ` for ${member}` : ''}`;
}

function summaryOf(context: CallContext, line: Line, member: MemberLabel | undefined): string {
  const { staff, action, details, memberId } = line;
  // A line holds its input as it was sent, and a call ignores an amount that it has no use for.
  const money = (amount: string): string => (isDecimal(amount) ? moneyText(context, amount) : amount);
  const parts: SentenceParts = {
    member: nameOf(member),
    hasMember: memberId !== null,
    money,
    ofAmount: typeof details.amount === 'string' ? ` of ${money(details.amount)}` : '',
  };
  // The details passed their call's schema before they were stored.
  const describe = context.auditSentences?.[action]?.describe as
    | AuditSentence<unknown>['describe']
    | undefined;
  const described = describe?.(details, parts) ?? describeUnknown(action, parts);
  return `${staff === COMMAND_LINE ? 'Someone at the command line' : isolated(staff)} ${described}.`;
}

function noteOf({ details: { reason, reply, text } }: Line): string | undefined {
  if (typeof reason === 'string' && reason.trim()) return `Reason: ${reason.trim()}`;
  const written = reply ?? text;
  return typeof written === 'string' ? `“${written.trim()}”` : undefined;
}

export async function auditLog(input: Input<'auditLog'>, context: CallContext): Promise<Output<'auditLog'>> {
  const { before, after } = input;
  const { position } = auditEvents;
  const filter = await filterOf(context, input);
  const read = (bound: SQL | undefined, order: SQL, limit: number): Promise<Line[]> =>
    context.db.select().from(auditEvents).where(and(filter, bound)).orderBy(order).limit(limit);
  const lines = after
    ? (await read(gt(position, after), asc(position), PAGE_SIZE)).reverse()
    : await read(before ? lt(position, before) : undefined, desc(position), PAGE_SIZE);
  const [newest, oldest] = [lines[0], lines.at(-1)];
  const newer =
    newest && (before ?? after) ? await read(gt(position, newest.position), asc(position), 1) : [];
  const older = oldest ? await read(lt(position, oldest.position), desc(position), 1) : [];
  const labels = await memberLabels(
    context,
    lines.flatMap(({ memberId }) => memberId ?? []),
  );
  const content = lines.map((line) => {
    const { staff, action, details, ip } = line;
    const member = labels.get(line.memberId ?? '');
    return {
      position: line.position,
      staff,
      action,
      member,
      details,
      ip,
      kind: context.auditSentences?.[action]?.kind,
      summary: summaryOf(context, line, member),
      note: noteOf(line),
      ...timestampFields(line.createdAtMs, context),
    };
  });
  return { content, hasOlder: older.length > 0, hasNewer: newer.length > 0 };
}
