import { onTestFinished } from 'vitest';
import { DEFINITIONS } from '@/server/app/definitions';
import { loadTenant as loadWith } from '@/server/tenants/serving/load-tenant';
import { scratchFolder, writeTenant } from './folders';

/** A folder that is removed when the test ends. */
export function tenantsFolder() {
  const { path, remove } = scratchFolder();
  onTestFinished(remove);
  return path;
}

export function loadTenant(folder, options?) {
  return loadWith(folder, { definitions: DEFINITIONS, ...options });
}

export function load(files, id = 'demo') {
  return loadTenant(writeTenant(tenantsFolder(), id, files));
}

/** Each problem as "severity file:line message". */
export async function problemsOf(files, id?) {
  const { problems } = await load(files, id);
  return problems.map(({ severity, file, line, message }) => `${severity} ${file}:${line} ${message}`);
}
