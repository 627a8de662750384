import { and, count, desc, eq, type SQL, sql } from 'drizzle-orm';
import { type CallContext, callerId } from '@/server/platform/context';
import { qrCodeOf } from '@/server/platform/credentials/qr-code';
import { dateText } from '@/server/platform/date-text';
import { found } from '@/server/platform/db/rows';
import type { Handlers } from '@/server/platform/http/feature';
import { required } from '@/server/platform/http/field-refusals';
import { Refusal } from '@/server/platform/http/refusal';
import { visitedOrigin } from '@/server/platform/http/visit';
import { incrementCounter, countAttempt, networkOf } from '@/server/platform/rate-limits';
import type { Output } from '@/shared/api/endpoints';
import { cleanText } from '@/shared/forms/typed-text';
import { isOpenLink } from '../invitations';
import { LIMITS } from '../limits';
import { ofBrand, readableCode } from '../store/members';
import { members, referralLinks as links } from '../tables';

const MAX_OPEN = 20;

const MAX_LISTED = 30;

function ofCaller(context: CallContext): SQL | undefined {
  return and(eq(links.tenantId, context.tenant.id), eq(links.memberId, callerId(context)));
}

async function listLinks(_input: object, context: CallContext): Promise<Output<'links'>> {
  const { db, nowMs } = context;
  const rows = await db
    .select()
    .from(links)
    .where(ofCaller(context))
    .orderBy(desc(sql`${isOpenLink(context)}`), desc(links.createdAtMs), links.name)
    .limit(MAX_LISTED);
  const joined = await db
    .select({ code: sql<string>`upper(${members.source}->>'affiliateCode')`, count: count() })
    .from(members)
    .where(and(ofBrand(context), eq(members.uplineId, callerId(context))))
    .groupBy(sql`1`);
  return rows.map(({ code, name, visits, expiresAtMs }) => {
    const url = `${visitedOrigin(context)}/register?affiliateCode=${code}`;
    return {
      ...{ code, name, url, visits, qrCode: qrCodeOf(url) },
      open: (expiresAtMs ?? Infinity) > nowMs,
      expiresStr: expiresAtMs === null ? undefined : dateText(expiresAtMs, context),
      registrations: joined.find((each) => each.code === code)?.count ?? 0,
    };
  });
}

export const linkHandlers = {
  links: listLinks,

  async createLink({ name, days }, context) {
    const { db, tenant, nowMs } = context;
    if ((await db.$count(links, and(ofCaller(context), isOpenLink(context)))) >= MAX_OPEN)
      throw new Refusal(409, 'too_many_links', { 0: MAX_OPEN });
    await db.insert(links).values({
      tenantId: tenant.id,
      // Shorter than a member's own code, so the two never clash.
      code: readableCode(9).toUpperCase(),
      memberId: callerId(context),
      name: cleanText(required(context, 'name', name)),
      createdAtMs: nowMs,
      expiresAtMs: days ? nowMs + days * 86_400_000 : null,
    });
    return listLinks({}, context);
  },

  async closeLink({ code }, context) {
    const isIt = and(ofCaller(context), eq(links.code, code), isOpenLink(context));
    found(await context.db.update(links).set({ expiresAtMs: context.nowMs }).where(isIt).returning());
    return listLinks({}, context);
  },

  async visitLink({ code: typed }, context) {
    const [code, network] = [typed.toUpperCase(), networkOf(context.ip)];
    await countAttempt(context, LIMITS.lookUpsPerNetwork, network);
    const isIt = and(eq(links.tenantId, context.tenant.id), eq(links.code, code), isOpenLink(context));
    if ((await context.db.$count(links, isIt)) === 0) return {};
    if (
      (await incrementCounter(context, LIMITS.visitsPerLink, `${code} ${network}`)).count <=
      LIMITS.visitsPerLink.max
    )
      await context.db
        .update(links)
        .set({ visits: sql`${links.visits} + 1` })
        .where(isIt);
    return {};
  },
} satisfies Partial<Handlers>;
