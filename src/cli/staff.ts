import { Command, Option } from 'commander';
import { systemClock } from '@/server/platform/clock';
import type { DatabaseSettings } from '@/server/platform/db/open-database';
import { STAFF_ROLES, type StaffRole } from '@/shared/office/roles';
import { CommandError } from './command-error';
import { refuseIfUnusable, runTask, withDatabaseOptions } from './database-options';
import { readTenants, tenantsOption, validTenant } from './tenants-folder';

interface Options extends DatabaseSettings {
  tenants: string;
  role?: StaffRole;
}

async function invite(id: string, username: string, options: Options): Promise<void> {
  const tenant = validTenant(await readTenants(options.tenants), id);
  const invitee = { tenantId: tenant.id, username, role: options.role, nowMs: systemClock.nowMs() };
  const result = await runTask(options, 'inviteStaff', invitee).catch(refuseIfUnusable);
  if ('refused' in result) throw new CommandError(result.refused);
  console.log(
    `Give this link to ${username}, who then chooses a password and adds an authenticator. It works once, within a day, on any of the brand's addresses.\n\n  https://${tenant.mainDomain}${result.path}`,
  );
}

function inviting(name: string, description: string): Command {
  return withDatabaseOptions(new Command(name))
    .description(description)
    .argument('<id>', 'the tenant')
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
