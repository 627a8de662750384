import { siteInfo } from '@/server/features/system/public';
import { sharePictureUrl } from '@/server/platform/content/pictures';
import { sandboxHostName } from '@/server/platform/http/visit';
import { escapeMarkup } from '@/server/platform/pages/escape';
import type { Brands } from '@/server/tenants/serving/registry';
import type { Tenant } from '@/server/tenants/tenant';
import { DEMO_ACCOUNTS, DEMO_PASSWORD } from '@/shared/features/sandbox/demo-accounts';
import { DEMO_STAFF, STUDIO_PATH } from '@/shared/office/roles';
import { formatProblem, withoutRepeats } from '@/shared/tenant/findings';

const STYLE = `
:root{color-scheme:light dark;--canvas:light-dark(#f5f5f8,#0d0c14);--card:light-dark(#fff,#191823);--muted:light-dark(#5b5a68,#a9a7ba)}
body{margin:0;background:var(--canvas);font:16px/1.5 system-ui,sans-serif}
main{max-width:1040px;margin:auto;padding:clamp(24px,8vw,88px) 20px}
h1{margin:0;font-size:2.4rem;letter-spacing:-.03em}h2{margin:0;font-size:1.2rem}p{margin:0;color:var(--muted)}
ul{display:grid;grid-template-columns:repeat(auto-fill,minmax(280px,1fr));gap:20px;margin:32px 0;padding:0;list-style:none}
li{display:grid;grid-template-rows:1fr auto;overflow:hidden;border-radius:16px;background:var(--card);box-shadow:0 2px 16px #0002}
a{color:inherit}li>a{text-decoration:none}.more{padding:12px 20px;border-top:1px solid #8883;font-size:.9rem}
a:hover h2{text-decoration:underline}a img{display:block;width:100%;height:auto}a div{padding:16px 20px;overflow-wrap:anywhere}
pre{padding:16px 20px;border-radius:16px;background:var(--card);white-space:pre-wrap;overflow-wrap:anywhere}`;

function card(tenant: Tenant, port: string): string {
  const host = sandboxHostName(tenant.id) + port;
  const { name, currency, languages, jurisdiction } = siteInfo(tenant, tenant.defaultLanguage);
  const facts = [currency, languages.map(({ tag }) => tag).join(', '), jurisdiction?.id]
    .filter(Boolean)
    .join(' · ');
  const links = [
    ...DEMO_ACCOUNTS.map(({ username }) => `<a href="//${host}/login?username=${username}">${username}</a>`),
    `<a href="//${host}/outbox">Outbox</a>`,
    `<a href="//${host}/office">Office</a>`,
    `<a href="//${host}${STUDIO_PATH}">Studio</a>`,
  ];
  return `<li><a href="//${host}/"><img src="//${host}${sharePictureUrl(tenant)}" alt="" width="1200" height="630" loading="lazy">
    <div><h2>${escapeMarkup(name)}</h2><p>${host}</p><p>${escapeMarkup(facts)}</p></div></a><p class="more">${links.join(' · ')}</p></li>`;
}

/** The sandbox's front page: every play-money brand, and what is wrong with any folder. */
export function brandIndex(registry: Brands, port: string): string {
  const cards = registry.tenants.filter(({ settings }) => !settings.live).map((tenant) => card(tenant, port));
  const problems = registry.folderIds
    .filter((id) => !registry.byId(id)?.settings.live)
    .flatMap((id) => registry.problemsOf(id));
  return `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Marquee sandbox</title><link rel="icon" href="data:,"><style>${STYLE}</style>
    <main><h1>Marquee sandbox</h1><p>Each brand is a folder. Add one with <code>npx marquee new ID</code>, then reload this page.</p>
    <p>Every brand has the demo accounts under its card, and ${[...DEMO_STAFF.keys()].map((name) => `<code>${name}</code>`).join(' and ')} in its office and Studio. Their password is <code>${DEMO_PASSWORD}</code>.</p>
    <ul>${cards.join('')}</ul>
    ${problems.length > 0 ? `<h2>Problems</h2><pre>${escapeMarkup(withoutRepeats(problems).map(formatProblem).join('\n'))}</pre>` : ''}</main></html>`;
}
