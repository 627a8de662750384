import { format } from 'node:util';
import { vi } from 'vitest';
import { runCommand } from '@/cli/run';

/** As `marquee`, but from the source and in this process, which saves a start. For commands that use only files. */
export async function marqueeHere(args, env = {}) {
  const printed = { stdout: '', stderr: '' };
  const printTo =
    (stream, end) =>
    (...parts) =>
      (printed[stream] += format(...parts) + end);
  const spies = [
    vi.spyOn(console, 'log').mockImplementation(printTo('stdout', '\n')),
    vi.spyOn(console, 'warn').mockImplementation(printTo('stderr', '\n')),
    vi.spyOn(console, 'error').mockImplementation(printTo('stderr', '\n')),
    vi.spyOn(process.stdout, 'write').mockImplementation(printTo('stdout', '')),
  ];
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  try {
    await runCommand(args);
    return { code: process.exitCode ?? 0, ...printed };
  } finally {
    process.exitCode = undefined;
    vi.unstubAllEnvs();
    for (const spy of spies) spy.mockRestore();
  }
}
