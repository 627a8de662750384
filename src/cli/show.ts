import { basename } from 'node:path';
import { Command } from 'commander';
import { firstVisitTo, sceneOf, situationOf } from '@/server/features/support/public';
import { siteInfo } from '@/server/features/system/public';
import type { Tenant } from '@/server/tenants/tenant';
import { customName } from '@/shared/features/accounts/custom-fields/custom-field';
import { explainFlag } from '@/shared/support/explain';
import { writeSupportCode } from '@/shared/support/write-code';
import { withDatabaseOptions } from './database-options';
import { tracedFolder } from './find-scene';
import { folderOption, publishedIfAny, type PublishedOptions } from './published';
import { readTenants, tenantsOption, validTenant } from './tenants-folder';
import { formatOrigins, listOrigins } from './values/list-origins';

interface Options extends PublishedOptions {
  json?: boolean;
  origins?: boolean;
  tenants: string;
}

function describe(tenant: Tenant, families: string[], caveats: string[]): string {
  const { identity, theme, layout, settings } = tenant;
  const fields = [
    ...Object.entries(tenant.register).filter(([, rule]) => rule.enabled),
    ...tenant.customFields.map((field) => [customName(field.id), field] as const),
  ];
  const facts = {
    Revision: tenant.revision,
    ...(families.length > 0 && { Extends: families.join(', which extends ') }),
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
  return [`${identity.name} (${tenant.id})`, ...caveats, ...lines, '', 'Flags', ...flags].join('\n');
}

export const showCommand = withDatabaseOptions(new Command('show'))
  .description("Print a tenant's resolved public configuration.")
  .argument('<id>', 'the tenant')
  .option('--origins', 'also list each value that its files set, with the folder, file and line')
  .option('--json', 'print all of it, as JSON')
  .addOption(folderOption())
  .addOption(tenantsOption())
  .action(async (id: string, options: Options) => {
    const published = await publishedIfAny(options, [basename(id)]);
    const registry = await readTenants(options.tenants, { published });
    const tenant = validTenant(registry, id);
    const families = registry.families.familiesOf(tenant.id);
    const traced = (options.origins ?? published) && (await tracedFolder(tenant.id, options, published));
    const origins = options.origins && traced ? listOrigins(traced) : undefined;
    const caveats = traced ? traced.caveats : [];
    const configuration = {
      ...siteInfo(tenant, tenant.defaultLanguage),
      theme: tenant.theme,
      supportCode: writeSupportCode(firstVisitTo(tenant)),
      families,
      origins,
      caveats,
    };
    const lines = [
      describe(tenant, families, caveats),
      ...(origins ? ['', 'Origins', ...formatOrigins(origins)] : []),
    ];
    console.log(options.json ? JSON.stringify(configuration, null, 2) : lines.join('\n'));
  });
