import { sql } from 'drizzle-orm';
import { ownPartsOf } from '@/server/features/support/own-parts';
import { personaAccount } from '@/server/features/support/persona';
import { siteInfo } from '@/server/features/system/public';
import type { CallContext } from '@/server/platform/context';
import { brandCss } from '@/server/platform/pages/brand-css';
import { wordingFor } from '@/server/platform/wording';
import { flagSourcesOf, type Tenant } from '@/server/tenants/tenant';
import { settingNeedsOf } from '@/shared/support/situation';
import { checkGate, GUEST, TRIAL_GATE } from '@/shared/tenant/gate';
import type { MemberFact } from '@/shared/tenant/member-facts';
import { SYSTEM_STATUS, type SystemStatusName } from '@/shared/tenant/system-status';
import { themeCss } from '@/shared/theme/theme-css';
import { resolveWording } from '@/shared/wording/catalogue';
import { ENGLISH_KEYS, pluralBase } from '@/shared/wording/english';
import type { ServerKey, Wording } from '@/shared/wording/translator';
import type { RecordedAccount, Recording, Role } from '../recording';
import { dispatch, recordCalls, recordingContext, sampleGames } from './record-calls';

/** The wait that "Too many attempts" names. */
const LOCKED_OUT_MINUTES = 5;

/** The call that each fact changes. The other facts are applied when the answers are replayed. */
const CHANGED_BY = [
  ['unverified', 'security'],
  ['hasUpline', 'profile'],
] as const;

/** The account is made and then undone, so that the next one can have the same name. */
async function withAccount<T>(
  context: CallContext,
  [role, facts]: [Role, MemberFact[]],
  ask: (inside: CallContext, token: string) => Promise<T>,
): Promise<T> {
  return context.db.transaction(async (db) => {
    await db.execute(sql`savepoint nobody`);
    const inside = { ...context, db };
    const { token } = await dispatch(
      'sandboxMember',
      () => personaAccount(context.tenant.currency, role, facts),
      inside,
    );
    const answers = await ask(inside, token);
    await db.execute(sql`rollback to savepoint nobody`);
    return answers;
  });
}

async function recordAccount(
  context: CallContext,
  role: Role,
  inAnotherLanguage?: Recording,
): Promise<RecordedAccount> {
  if (role === 'trial' && !checkGate(TRIAL_GATE, context.tenant, GUEST).open) return { plain: [] };
  const account: RecordedAccount = {
    plain: await withAccount(context, [role, []], (inside, token) =>
      recordCalls(inside, { audience: role, facts: [] }, token, inAnotherLanguage?.accounts[role].plain),
    ),
  };
  if (role === 'trial') return account;
  await withAccount(context, [role, CHANGED_BY.map(([fact]) => fact)], async (inside, token) => {
    for (const [fact, name] of CHANGED_BY)
      account[fact] = [[name, {}, await dispatch(name, () => ({}), inside, token)]];
  });
  return account;
}

function errorMessages(tenant: Tenant, language: string): Wording {
  const t = wordingFor(tenant, language);
  const keys = ENGLISH_KEYS.filter((key) => key.startsWith('error.')).map((key) => pluralBase(key) ?? key);
  return Object.fromEntries([
    ...keys.map((key) => [key, t(key as ServerKey, { count: LOCKED_OUT_MINUTES })] as const),
    ...Object.entries(tenant.definitions.officeErrors).map(
      ([code, message]) => [`error.${code}`, message] as const,
    ),
  ]);
}

export async function recordTenant(
  services: Pick<CallContext, 'db' | 'keys' | 'requestSelf' | 'ledgerHooks' | 'sites'>,
  tenant: Tenant,
  language: string,
  inAnotherLanguage?: Recording,
): Promise<Recording> {
  const context = recordingContext(services, tenant, language);
  // With every flag on, so that a page or block that a flag hides can be switched on later.
  const { layout, pages } = siteInfo(context.tenant, language, context.nowMs);
  const statuses = (Object.keys(SYSTEM_STATUS) as SystemStatusName[]).map(async (status) => {
    const answer = await dispatch('status', () => ({}), { ...context, tenant, status });
    return [status, { ...answer, info: { ...answer.info, layout, pages } }] as const;
  });
  return {
    language,
    wording: resolveWording(language, 'site', tenant),
    themeCss: themeCss(tenant.theme, tenant.fonts),
    brandCss: brandCss(tenant),
    mode: tenant.theme.mode,
    flagSources: flagSourcesOf(tenant),
    settingNeeds: settingNeedsOf(tenant.definitions.settings),
    sourceLocations: tenant.sourceLocations,
    ownParts: ownPartsOf(context),
    statuses: Object.fromEntries(await Promise.all(statuses)) as Recording['statuses'],
    // First, since the feeds are then at hand, and cannot be asked for from inside an account's transaction.
    calls: await recordCalls(context, GUEST),
    accounts: {
      trial: await recordAccount(context, 'trial', inAnotherLanguage),
      member: await recordAccount(context, 'member', inAnotherLanguage),
      agent: await recordAccount(context, 'agent', inAnotherLanguage),
    },
    games: await sampleGames(context),
    errors: errorMessages(tenant, language),
  };
}
