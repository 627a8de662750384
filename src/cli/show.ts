import { Command } from 'commander';
import { firstVisitTo, sceneOf, situationOf } from '@/server/features/support/public';
import { siteInfo } from '@/server/features/system/public';
import type { Tenant } from '@/server/tenants/tenant';
import { customName } from '@/shared/features/accounts/custom-fields/custom-field';
import { explainFlag } from '@/shared/support/explain';
import { writeSupportCode } from '@/shared/support/write-code';
import { readTenants, tenantsOption, validTenant } from './tenants-folder';

function describe(tenant: Tenant): string {
  const { identity, theme, layout, settings } = tenant;
  const fields = [
    ...Object.entries(tenant.register).filter(([, rule]) => rule.enabled),
    ...tenant.customFields.map((field) => [customName(field.id), field] as const),
  ];
  const facts = {
    Revision: tenant.revision,
    'Support code': writeSupportCode(firstVisitTo(tenant)),
    Domains: identity.domains.join(', '),
    Money: `${settings.live ? 'live' : 'play money'}, ${identity.currency}, ${settings.walletType} wallet`,
    'Time zone': identity.timeZone,
    Languages: tenant.languages.join(', '),
    Jurisdiction: tenant.jurisdiction?.name ?? 'none',
    Theme: `${theme.brand}, ${theme.mode} mode, ${layout.header} header`,
    Landing: layout.landing.map(({ type }) => type).join(', '),
    Registration: fields.map(([name, rule]) => name + (rule.required ? '*' : '')).join(', '),
  };
  const situation = situationOf(sceneOf(tenant, firstVisitTo(tenant)));
  const flags = Object.entries(tenant.flagStates).map(
    ([id, { parent }]) =>
      `${parent ? '    ' : '  '}${id}`.padEnd(25) + explainFlag(id, situation).replace(`${id} is`, ''),
  );
  const lines = Object.entries(facts).map(([label, value]) => `  ${label.padEnd(14)}${value}`);
  return [`${identity.name} (${tenant.id})`, ...lines, '', 'Flags', ...flags].join('\n');
}

export const showCommand = new Command('show')
  .description("Print a tenant's resolved public configuration.")
  .argument('<id>', 'the tenant')
  .option('--json', 'print all of it, as JSON')
  .addOption(tenantsOption())
  .action(async (id: string, options: { json?: boolean; tenants: string }) => {
    const tenant = validTenant(await readTenants(options.tenants), id);
    const configuration = {
      ...siteInfo(tenant, tenant.defaultLanguage),
      theme: tenant.theme,
      supportCode: writeSupportCode(firstVisitTo(tenant)),
    };
    console.log(options.json ? JSON.stringify(configuration, null, 2) : describe(tenant));
  });
