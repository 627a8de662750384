import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from './prepare.js';

export const BIN = join(ROOT, 'bin/marquee.js');

/** The sample brands whose folders are whole, and hold only text. */
export const STANDALONE_BRANDS = ['aurora', 'tucano', 'lantern'];

/** The sample brands that extend a family, and use photographs. */
export const FAMILY_BRANDS = ['halfvolley', 'bezique'];

export const SAMPLE_BRANDS = [...STANDALONE_BRANDS, ...FAMILY_BRANDS];

/** Named, because tenants/ may also hold a developer's own brands. */
export const SAMPLE_FOLDERS = [...SAMPLE_BRANDS, '_fairlead', '_fairlead-sports', '_fairlead-tables'];

export function copySamples(directory, { sampleTeam = false } = {}) {
  for (const id of SAMPLE_FOLDERS)
    cpSync(join(ROOT, 'tenants', id), join(directory, id), { recursive: true });
  // Making it takes seconds of processor time, which would slow whatever is being tested or measured.
  const settings = join(directory, 'lantern/operations.json');
  writeFileSync(
    settings,
    readFileSync(settings, 'utf8').replace('"sampleTeam": true', `"sampleTeam": ${sampleTeam}`),
  );
}

/** The files of a brand that has the defaults. */
export function plainBrand(id, operations = {}) {
  const identity = {
    name: id,
    domains: [`${id}.example`],
    currency: 'EUR',
    timeZone: 'UTC',
    languages: ['en'],
  };
  return { 'tenant.json': { formatVersion: 1, ...identity }, 'operations.json': operations };
}

/** For throwaway databases only. */
export const SECRET_KEY = '5a'.repeat(32);

/** `marquee serve` on a free port. Resolves once it says that it is serving. */
export async function serve(
  args,
  { env: settings, nodeArgs = [], bin = BIN, command = [bin, 'serve'], cwd } = {},
) {
  const env = { ...process.env, PORT: '0', LOG_LEVEL: 'warn', SECRET_KEY, ...settings };
  const child = spawn(process.execPath, [...nodeArgs, ...command, ...args], { env, cwd });
  const exited = once(child, 'exit');
  let [log, isServing] = ['', false];
  const port = await new Promise((found, failed) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (text) => {
        log += text;
        const match = !isServing && /Marquee is serving .*:(\d+)\n/.exec(log);
        isServing ||= Boolean(match);
        if (match) found(Number(match[1]));
      });
    }
    exited.then(() => failed(new Error(`The server stopped:\n${log}`)));
  });
  return {
    port,
    env,
    pid: child.pid,
    log: () => log,
    url: (id, path = '/') => `http://${id}.localhost:${port}${path}`,
    /** Leaves its folders and database in place. */
    halt: async (signal) => (child.kill(signal), (await exited)[0]),
    signal: (name) => child.kill(name),
  };
}

/** The built server as `npm start` runs it, on a free port, with a copy of the sample brands. */
export async function serveSamples(
  args = [],
  { moreBrands = {}, sampleTeam = false, databaseUrl = '', nodeArgs } = {},
) {
  const scratch = mkdtempSync(join(tmpdir(), 'marquee-'));
  const directory = join(scratch, 'tenants');
  copySamples(directory, { sampleTeam });
  for (const [id, files] of Object.entries(moreBrands)) {
    mkdirSync(join(directory, id));
    for (const [name, content] of Object.entries(files))
      writeFileSync(join(directory, id, name), JSON.stringify(content));
  }
  const env = { TENANTS_DIR: directory, DATA_DIR: join(scratch, 'data'), DATABASE_URL: databaseUrl };
  const server = await serve(['--sandbox', ...args], { env, nodeArgs });
  return {
    ...server,
    directory,
    async stop(signal) {
      const code = await server.halt(signal);
      rmSync(scratch, { recursive: true, force: true });
      return code;
    },
  };
}
