import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Level } from 'pino';
import { parseIpRange } from '@/server/platform/ip-ranges';
import type { KeySettings } from '@/server/platform/keys/secret-keys';
import { withDatabaseOptions, withKeyOptions } from './database-options';
import { type ListenOptions, readPort, withListenOptions } from './listen';
import { tenantsOption } from './tenants-folder';

export interface ServeOptions extends ListenOptions, KeySettings {
  sandbox?: boolean;
  tenants: string;
  dataDir: string;
  databaseUrl?: string;
  trustedProxies?: string[];
  opsPort?: number;
  opsHost: string;
  logLevel?: Level;
  pageCacheMb?: number;
}

const LEVELS: Level[] = ['debug', 'info', 'warn', 'error'];

function readRanges(text: string): string[] {
  return (text.match(/[^\s,]+/g) ?? []).map((item) => {
    const range = parseIpRange(item);
    if (!range) throw new InvalidArgumentError(`"${item}" is not an IP address or a CIDR range.`);
    return range;
  });
}

function readLevel(text: string): Level {
  const level = LEVELS.find((each) => each === text.trim().toLowerCase());
  if (!level) throw new InvalidArgumentError(`A log level is one of ${LEVELS.join(', ')}.`);
  return level;
}

function readMegabytes(text: string): number {
  if (/^[1-9]\d{0,5}$/.test(text.trim())) return Number(text);
  throw new InvalidArgumentError('A size is a whole number of megabytes, from 1.');
}

export function withServeOptions(command: Command): Command {
  const options = [
    new Option(
      '--sandbox',
      'add <id>.localhost names, a brand index, demo accounts and /sandbox calls, for play-money brands',
    ),
    tenantsOption(),
    new Option('--trusted-proxies <ranges>', 'addresses or CIDR ranges whose forwarding headers are believed')
      .env('TRUSTED_PROXIES')
      .argParser(readRanges),
    new Option('--ops-port <port>', 'a private port for /metrics and /tls/ask')
      .env('OPS_PORT')
      .argParser(readPort),
    new Option('--ops-host <address>', 'the address of that port').env('OPS_HOST').default('127.0.0.1'),
    new Option('--log-level <level>', `${LEVELS.join(', ')} (default: info, or warn at a terminal)`)
      .env('LOG_LEVEL')
      .argParser(readLevel),
    new Option('--page-cache-mb <size>', 'the most memory that cached pages may take')
      .env('PAGE_CACHE_MB')
      .argParser(readMegabytes),
  ];
  withKeyOptions(withDatabaseOptions(withListenOptions(command)));
  for (const option of options) command.addOption(option);
  return command;
}
