import { toWireTree } from '../../../shared/tenant/resolve-flags';
import { SYSTEM_STATUS } from '../../../shared/tenant/system-status';
import { resolveWording } from '../../../shared/wording/catalogue';
import { domainRouteOf } from '../../../shared/tenant/domain-route';
import { publishedKey } from '../../platform/http/encryption';
import type { ServerFeature } from '../../platform/http/feature';
import { sweepRequestKeys } from '../../platform/http/once';
import { sweeping } from '../../platform/jobs';
import { sweepNotices } from '../../platform/live/notices';
import { sweepTallies } from '../../platform/rate-limits';
import { siteInfo } from '../../platform/tenants/site-info';
import { isOfficialContact } from './official-contacts';
import { rereadCountries } from './reread-countries';

export const systemFeature: ServerFeature = {
  handlers: {
    status: (_input, { tenant, language, status, ip }) => ({
      status: SYSTEM_STATUS[status],
      info: siteInfo(tenant, language),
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
    registerRules: (_input, { tenant }) => tenant.register,
    wording: ({ part }, { tenant, language }) => resolveWording(language, part, tenant),
    encryptionKey: (_input, context) => publishedKey(context),
    merchantWallet: (_input, { tenant }) => ({ isSingle: tenant.settings.walletType === 'seamless' }),
    checkContact: ({ contact }, { tenant }) => ({ official: isOfficialContact(tenant.identity, contact) }),
  },
  jobs: [sweeping(sweepTallies), sweeping(sweepRequestKeys), sweeping(sweepNotices), rereadCountries],
};
