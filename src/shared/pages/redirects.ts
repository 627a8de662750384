import type { TenantFiles } from '../tenant/schemas/files';
import { normalPath, redirected } from './page-path';

const redirects = new WeakMap<TenantFiles, ReadonlyMap<string, string>>();

/** Where each redirected path leads in the end, so that a chain costs a visitor one step. The chains have no loop. */
export function redirectsOf(files: TenantFiles): ReadonlyMap<string, string> {
  const known = redirects.get(files);
  if (known) return known;
  const steps = new Map(files['layout.json']?.redirects?.map(({ from, to }) => [normalPath(from), to]));
  const ends = new Map<string, string>();
  for (const start of steps.keys()) {
    const chain = new Set<string>();
    for (let path = start; steps.has(path) && !ends.has(path) && !chain.has(path);) {
      chain.add(path);
      path = normalPath(steps.get(path) ?? '');
    }
    for (const path of [...chain].reverse()) {
      const to = steps.get(path) ?? '';
      const end = ends.get(normalPath(to));
      ends.set(path, end ? redirected(to, end) : to);
    }
  }
  redirects.set(files, ends);
  return ends;
}
