import { basename } from 'node:path';
import { Command, Option } from 'commander';
import { systemClock } from '@/server/platform/clock';
import type { DatabaseSettings } from '@/server/platform/db/open-database';
import { isFamily } from '@/server/tenants/compile/layer';
import type { TenantRegistry } from '@/server/tenants/serving/registry';
import type { Tenant } from '@/server/tenants/tenant';
import { STAFF_ROLES, type StaffRole } from '@/shared/office/roles';
import { CommandError } from './command-error';
import { refuseIfUnusable, runTask, withDatabaseOptions } from './database-options';
import { familyName, readTenants, tenantsOption, validTenant } from './tenants-folder';

interface Options extends DatabaseSettings {
  tenants: string;
  role?: StaffRole;
}

function homeOf(registry: TenantRegistry, written: string): { home: string; brands: Tenant[] } {
  if (isFamily(basename(written))) {
    const home = familyName(registry, written);
    return { home, brands: registry.brandsBelow(home) };
  }
  const tenant = validTenant(registry, written);
  return { home: tenant.id, brands: [tenant] };
}

async function invite(id: string, username: string, options: Options): Promise<void> {
  const { home, brands } = homeOf(await readTenants(options.tenants), id);
  const [first] = brands;
  if (!first)
    throw new CommandError(`No brand without errors extends ${home}, so there is nowhere to sign in.`);
  const brandIds = brands.map((brand) => brand.id);
  const invitee = { tenantId: home, brandIds, username, role: options.role, nowMs: systemClock.nowMs() };
  const result = await runTask(options, 'inviteStaff', invitee).catch(refuseIfUnusable);
  if ('refused' in result) throw new CommandError(result.refused);
  console.log(
    `Give this link to ${username}, who then chooses a password and adds an authenticator. It works once, within a day, on any of the ${isFamily(home) ? 'family' : 'brand'}'s addresses.\n\n  https://${first.mainDomain}${result.path}`,
  );
}

function inviting(name: string, description: string): Command {
  return withDatabaseOptions(new Command(name))
    .description(description)
    .argument('<id>', 'the tenant, or a family for all its brands')
    .argument('<username>', 'what they sign in as')
    .addOption(tenantsOption())
    .action(invite);
}

export const staffCommand = new Command('staff')
  .description('Let people into the back office.')
  .addCommand(
    inviting('add', 'Invite a member of staff.').addOption(
      new Option('--role <role>', 'what they may do').choices(STAFF_ROLES).default('admin'),
    ),
  )
  .addCommand(inviting('reset', "Void someone's password and authenticator, and invite them again."));
