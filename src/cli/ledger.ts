import { Command } from 'commander';
import type { DatabaseSettings } from '@/server/platform/db/open-database';
import { refuseIfUnusable, runTask, withDatabaseOptions } from './database-options';
import { tenantsOption } from './tenants-folder';

const verifyCommand = withDatabaseOptions(
  new Command('verify')
    .description("Check the ledger's invariants, for every brand. Exits 1 if any fails.")
    .option('--json', 'print {checks: [{invariant, breaches}], transfers, debts: [{tenantId, owed}]}')
    // Taken, as by every command, though only the database is read.
    .addOption(tenantsOption().hideHelp()),
).action(async (options: DatabaseSettings & { json?: boolean }) => {
  const result = await runTask(options, 'verifyLedger', undefined).catch(refuseIfUnusable);
  const failed = result.checks.filter(({ breaches }) => breaches.length > 0).length;
  const lines = [
    ...result.checks.flatMap(({ invariant, breaches }) => [
      `${breaches.length > 0 ? 'BROKEN' : 'ok    '}  ${invariant}`,
      ...breaches.map((breach) => `          ${breach}`),
    ]),
    '',
    ...result.debts.map(({ tenantId, owed }) => `${tenantId} owes its members ${owed}`),
    `Transfers checked: ${result.transfers}. ${failed > 0 ? `Invariants broken: ${failed}.` : 'The ledger is sound.'}`,
  ];
  console.log(options.json ? JSON.stringify(result, null, 2) : lines.join('\n'));
  if (failed > 0) process.exitCode = 1;
});

export const ledgerCommand = new Command('ledger')
  .description('Look after the ledger.')
  .addCommand(verifyCommand);
