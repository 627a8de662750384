import type { Tenant } from '@/server/tenants/tenant';
import { resolveWording } from '@/shared/wording/catalogue';
import { escapeMarkup } from './escape';
import { OLD_BROWSER_ID } from './inline-script';

/** In CSS and colours that any browser has, since the page's own may be beyond it. */
const STYLE =
  'max-width:30em;margin:15% auto;padding:24px;font:18px/1.5 sans-serif;text-align:center;background:#fff;color:#111';

/** The inline script shows this in place of the page, whose controls would not work. */
export function oldBrowserNotice(tenant: Tenant, language: string): string {
  const notice = resolveWording(language, 'server', tenant)['page.oldBrowser'] ?? '';
  return [
    `<div id="${OLD_BROWSER_ID}" style="display:none" data-nosnippet><div role="alert" style="${STYLE}">`,
    `<b>${escapeMarkup(tenant.identity.name)}</b><br>${escapeMarkup(notice)}</div></div>`,
  ].join('');
}
