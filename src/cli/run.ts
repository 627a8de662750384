import { Command } from 'commander';
import { version } from '../../package.json';
import { backupCommand } from './backup';
import { checkCommand } from './check';
import { CommandError } from './command-error';
import { commissionCommand } from './commission';
import { diffCommand } from './diff';
import { explainCommand } from './explain';
import { goLiveCommand } from './go-live';
import { historyCommand } from './history';
import { ledgerCommand } from './ledger';
import { localesCommand } from './locales/locales';
import { newCommand } from './new';
import { pullCommand } from './pull';
import { reproCommand } from './repro';
import { restoreCommand } from './restore';
import { rotateKeyCommand } from './rotate-key';
import { serveCommand } from './serve';
import { showCommand } from './show';
import { staffCommand } from './staff';
import { draftCommand } from './studio/draft';
import { publishCommand } from './studio/publish';
import { rollbackCommand } from './studio/rollback';
import { themeCommand } from './theme/theme';

const program = new Command('marquee').description('One runtime, one folder per brand.').version(version);
const commands = [
  serveCommand,
  newCommand,
  checkCommand,
  goLiveCommand,
  showCommand,
  explainCommand,
  diffCommand,
  reproCommand,
  historyCommand,
  pullCommand,
  draftCommand,
  publishCommand,
  rollbackCommand,
  localesCommand,
  themeCommand,
  ledgerCommand,
  commissionCommand,
  staffCommand,
  backupCommand,
  restoreCommand,
  rotateKeyCommand,
];
for (const command of commands) program.addCommand(command);

export async function runCommand(args: readonly string[]): Promise<void> {
  try {
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    // A file that is missing or may not be written is the user's to mend, and the system's message names it.
    const isOfFile = error instanceof Error && 'syscall' in error && 'path' in error;
    if (!(error instanceof CommandError) && !isOfFile) throw error;
    console.error(`marquee: ${error.message}`);
    process.exitCode = 1;
  }
}
