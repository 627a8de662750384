import { showMenus } from '@/server/platform/content/menus';
import { publishedKey } from '@/server/platform/http/encryption';
import type { ServerFeature } from '@/server/platform/http/feature';
import { sweepRequestKeys } from '@/server/platform/http/idempotency';
import { cleanupJob } from '@/server/platform/jobs';
import { sweepNotices } from '@/server/platform/live/notices';
import { sweepRateLimitCounters } from '@/server/platform/rate-limits';
import { domainRouteOf } from '@/shared/tenant/domain-route';
import { GUEST } from '@/shared/tenant/gate';
import { toWireTree } from '@/shared/tenant/resolve-flags';
import { SYSTEM_STATUS } from '@/shared/tenant/system-status';
import { resolveWording } from '@/shared/wording/catalogue';
import { siteInfo } from './public';
import { rereadCountries } from './reread-countries';

export const systemFeature: ServerFeature = {
  handlers: {
    status: (_input, { tenant, language, status, ip, nowMs }) => ({
      status: SYSTEM_STATUS[status],
      info: siteInfo(tenant, language, nowMs),
      location: { ip },
      maintenance: status === 'maintenance',
      regionRestriction: status === 'regionBlocked',
    }),
    whitelabel: (_input, { tenant }) => toWireTree(tenant.flagStates),
    domainRoute: (_input, { tenant, host }) => ({
      domain: host.name,
      page: 'home',
      ...domainRouteOf(tenant.identity, host.name),
    }),
    memberMenus: (_input, context) => showMenus(context, context.caller?.viewer ?? GUEST) ?? {},
    wording: ({ part }, { tenant, language }) => resolveWording(language, part, tenant),
    encryptionKey: (_input, context) => publishedKey(context),
  },
  jobs: [
    cleanupJob(sweepRateLimitCounters),
    cleanupJob(sweepRequestKeys),
    cleanupJob(sweepNotices),
    rereadCountries,
  ],
};
