import { runCommand } from './run';

await runCommand(process.argv.slice(2));
