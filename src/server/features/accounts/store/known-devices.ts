import { and, desc, eq, gt, inArray, notInArray, type SQL } from 'drizzle-orm';
import type { CallContext } from '@/server/platform/context';
import { networkOf } from '@/server/platform/rate-limits';
import { digest, randomToken } from '@/server/platform/tokens';
import { type Privilege, PRIVILEGES } from '@/shared/features/accounts/endpoints/parts';
import { knownDevicesAndNetworks, type Member, type Session } from '../tables';

export type RecognitionKind = (typeof knownDevicesAndNetworks.$inferSelect)['kind'];
type DeviceAndNetwork = Pick<Session, 'ip' | 'deviceHash'>;

export const USUAL_KINDS = ['network', 'device'] as const;

const DAY_MS = 86_400_000;

/** From the last use. Addresses pass to other people, so they are forgotten sooner than devices. */
const KEPT_MS: Record<RecognitionKind, number> = {
  network: 90 * DAY_MS,
  device: 400 * DAY_MS,
  trusted: 400 * DAY_MS,
  oneClick: 30 * DAY_MS,
};

/** The hash of this browser's own random id, which is given to it if it has none. */
export function identifyDevice({ browser }: CallContext): string {
  const id = browser.cookie('device') ?? randomToken();
  browser.setCookie('device', id, KEPT_MS.device);
  return digest(id);
}

export function keysOf({ ip, deviceHash }: DeviceAndNetwork): string[] {
  return [networkOf(ip), deviceHash];
}

function ofMember({ tenantId, id }: Member): SQL | undefined {
  return and(eq(knownDevicesAndNetworks.tenantId, tenantId), eq(knownDevicesAndNetworks.memberId, id));
}

/** What is remembered of this network and this browser. */
export async function recognisedKinds(context: CallContext, member: Member): Promise<RecognitionKind[]> {
  const here = keysOf({ ip: context.ip, deviceHash: identifyDevice(context) });
  const rows = await context.db
    .select()
    .from(knownDevicesAndNetworks)
    .where(
      and(
        ofMember(member),
        inArray(knownDevicesAndNetworks.key, here),
        gt(knownDevicesAndNetworks.expiresAtMs, context.nowMs),
      ),
    );
  return rows.map(({ kind }) => kind);
}

export async function rememberDeviceAndNetwork(
  context: CallContext,
  { tenantId, id: memberId }: Member,
  kinds: readonly RecognitionKind[] = USUAL_KINDS,
): Promise<void> {
  const { db, ip, browser, nowMs } = context;
  for (const kind of new Set(kinds)) {
    const key = kind === 'network' ? networkOf(ip) : identifyDevice(context);
    const used = { ip, userAgent: browser.userAgent.slice(0, 300), expiresAtMs: nowMs + KEPT_MS[kind] };
    await db
      .insert(knownDevicesAndNetworks)
      .values({ tenantId, memberId, kind, key, ...used })
      .onConflictDoUpdate({
        target: [
          knownDevicesAndNetworks.tenantId,
          knownDevicesAndNetworks.memberId,
          knownDevicesAndNetworks.kind,
          knownDevicesAndNetworks.key,
        ],
        set: used,
      });
  }
}

export type RememberedBrowser = Pick<Session, 'deviceHash' | 'ip' | 'userAgent' | 'lastSeenAtMs'> & {
  kind: Privilege;
};

/** The browsers that are trusted or may sign in with one click, even after signing out. The one-click ones come first. */
export async function rememberedBrowsers(
  { db, nowMs }: CallContext,
  member: Member,
): Promise<RememberedBrowser[]> {
  const rows = await db
    .select()
    .from(knownDevicesAndNetworks)
    .where(
      and(
        ofMember(member),
        inArray(knownDevicesAndNetworks.kind, PRIVILEGES),
        gt(knownDevicesAndNetworks.expiresAtMs, nowMs),
      ),
    )
    .orderBy(desc(knownDevicesAndNetworks.expiresAtMs));
  return PRIVILEGES.flatMap((kind) =>
    rows
      .filter((row) => row.kind === kind)
      .map(({ key, ip, userAgent, expiresAtMs }) => ({
        ...{ kind, deviceHash: key, ip, userAgent },
        lastSeenAtMs: expiresAtMs - KEPT_MS[kind],
      })),
  );
}

/** Forgets one `kind`, or `only` those keys, or all of them, apart from those to `keep`. */
export async function forgetDevicesAndNetworks(
  { db }: CallContext,
  member: Member,
  { kind, only, keep = [] }: { kind?: RecognitionKind; only?: string[]; keep?: string[] } = {},
): Promise<void> {
  await db
    .delete(knownDevicesAndNetworks)
    .where(
      and(
        ofMember(member),
        kind && eq(knownDevicesAndNetworks.kind, kind),
        only && inArray(knownDevicesAndNetworks.key, only),
        notInArray(knownDevicesAndNetworks.key, keep),
      ),
    );
}

/** The member whom this browser may sign in as with one click. */
export async function oneClickMemberId({
  db,
  tenant,
  browser,
  nowMs,
}: CallContext): Promise<string | undefined> {
  const { tenantId, kind, key, expiresAtMs } = knownDevicesAndNetworks;
  const deviceHash = digest(browser.cookie('device') ?? '');
  const [device] = await db
    .select()
    .from(knownDevicesAndNetworks)
    .where(and(eq(tenantId, tenant.id), eq(key, deviceHash), eq(kind, 'oneClick'), gt(expiresAtMs, nowMs)))
    .orderBy(desc(expiresAtMs))
    .limit(1);
  return device?.memberId;
}
