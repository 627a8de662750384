import type { AddressInfo } from 'node:net';
import { type Command, InvalidArgumentError, Option } from 'commander';
import type { FastifyInstance } from 'fastify';
import { drain } from '@/server/platform/http/drain';
import { messageOf } from '@/shared/tenant/findings';
import { CommandError } from './command-error';

export interface ListenOptions {
  port: number;
  host: string;
}

const SIGNALS = ['SIGINT', 'SIGTERM'];

/** Under the 30 seconds that an orchestrator usually allows before it kills. */
const EXIT_MS = 28_000;

export function readPort(text: string): number {
  if (/^\d{1,5}$/.test(text.trim()) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError('A port is a number from 0 to 65535.');
}

export function withListenOptions(command: Command): Command {
  return command
    .addOption(new Option('--port <port>', 'the port').env('PORT').default(3000).argParser(readPort))
    .addOption(new Option('--host <address>', 'the address to listen on').env('HOST').default('127.0.0.1'));
}

/** Serves until a signal comes, and resolves to the port. `orAnyPort` takes a free one if that is in use. */
export async function listen(
  app: FastifyInstance,
  { port, host }: ListenOptions,
  orAnyPort = false,
): Promise<number> {
  try {
    await app.listen({ port, host });
  } catch (error) {
    if (orAnyPort) return listen(app, { port: 0, host });
    await app.close();
    throw new CommandError(
      `Cannot listen on ${host}:${port} (${messageOf(error)}). Set PORT or HOST to another.`,
    );
  }
  const stop = (): void => {
    // A second signal then ends the process at once.
    for (const signal of SIGNALS) process.off(signal, stop);
    setTimeout(() => {
      // The database rolls back whatever they began.
      app.log.warn(`Jobs and queries still running after ${EXIT_MS / 1000} seconds were given up`);
      process.exit(0);
    }, EXIT_MS).unref();
    void drain(app);
  };
  for (const signal of SIGNALS) process.on(signal, stop);
  return (app.server.address() as AddressInfo).port;
}
