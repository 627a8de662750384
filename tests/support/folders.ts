import { mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

export function scratchFolder() {
  const path = mkdtempSync(join(tmpdir(), 'marquee-'));
  return { path, remove: () => rmSync(path, { recursive: true, force: true }) };
}

export function identity(id, more = {}) {
  return {
    formatVersion: 1,
    name: `Brand ${id}`,
    domains: [`${id}.example`],
    currency: 'EUR',
    timeZone: 'Europe/Malta',
    languages: ['en', 'pt-BR'],
    ...more,
  };
}

/** Writes files into a tenant folder. An object is written as JSON; a text or bytes as they are. */
export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    if (content === undefined) continue;
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    const isRaw = typeof content === 'string' || Buffer.isBuffer(content);
    writeFileSync(`${path}.tmp`, isRaw ? content : JSON.stringify(content, null, 2));
    renameSync(`${path}.tmp`, path);
  }
  return folder;
}

/** As `writeFiles`, with a valid tenant.json unless one is given. */
export function writeTenant(directory, id, files = {}) {
  return writeFiles(join(directory, id), { 'tenant.json': identity(id), ...files });
}

export function flag(modId, enabled, ...childrenNodes) {
  return { modId, enabled, childrenNodes };
}
