import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { Command } from 'commander';
import { applyEdits, modify } from 'jsonc-parser';
import type { DatabaseSettings } from '@/server/platform/db/open-database';
import { decodeText } from '@/server/tenants/compile/reading/decode-text';
import { CommandError } from './command-error';
import { refuseIfUnusable, runTask, withDatabaseOptions } from './database-options';
import { formatChecklist, launchChecklist, stepsLeft } from './launch-checklist';
import { publishedIfAny } from './published';
import { readTenants, tenantsOption, validTenant } from './tenants-folder';

async function ask(question: string): Promise<string> {
  process.stdout.write(question);
  for await (const line of createInterface({ input: process.stdin })) return line.trim();
  return '';
}

/** Comments and layout stay as they were. Writing it also makes a running server read the folder again. */
async function declareLive(file: string): Promise<void> {
  const text = decodeText(await readFile(file));
  const formattingOptions = { insertSpaces: true, tabSize: 2 };
  await writeFile(file, applyEdits(text, modify(text, ['live'], true, { formattingOptions })));
}

export const goLiveCommand = withDatabaseOptions(
  new Command('go-live')
    .description("Archive a rehearsed brand's play data, and declare it live if nothing else is left to do.")
    .argument('<id>', 'the tenant')
    .option('--yes', 'do not ask for confirmation')
    .addOption(tenantsOption()),
).action(async (written: string, options: DatabaseSettings & { tenants: string; yes?: boolean }) => {
  const registry = await readTenants(options.tenants, {
    notForPlayers: true,
    published: await publishedIfAny(options),
  });
  const tenant = validTenant(registry, written);
  const { id } = tenant;
  const { isLive, accounts } = await runTask(options, 'playDataOf', id).catch(refuseIfUnusable);
  if (isLive)
    throw new CommandError(`${id} is live already, and real accounts and money are never archived.`);

  console.log(
    `This archives all of ${id}'s play data: its accounts (${accounts}), their balances, bets and messages.`,
  );
  console.log('Staff, the audit log and exclusions stay. It cannot be undone.');
  if (!options.yes && (await ask(`Type "${id}" to go on: `)) !== id)
    throw new CommandError('That was not confirmed, so nothing was changed.');
  const rows = await runTask(options, 'archivePlayData', { tenantId: id, nowMs: Date.now() }).catch(
    refuseIfUnusable,
  );
  console.log(`Rows archived: ${rows}.`);

  const checklist = await launchChecklist(tenant, options);
  if (stepsLeft(checklist) > 0)
    return console.log(
      `\n${formatChecklist(checklist)}\n\n${id} is not live yet. Do these, then run this again.`,
    );
  await declareLive(join(registry.directory, id, 'tenant.json'));
  console.log(`${id} is live: its tenant.json now says so. Copy that file to any other node.`);
});
