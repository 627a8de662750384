import { BUILT_IN_ENTRIES } from '@/client/app/built-in-entries';
import { ASSEMBLY } from '@/client/app/features';

/** What the compiler needs of the manifests. The definitions are made from it, so it is written before the rest. */
export function generatedRoutes(): Record<string, string> {
  const routes = ASSEMBLY.routes.map(({ path, aliases, gate, unlisted, framed }) => ({
    path,
    aliases,
    gate,
    unlisted,
    framed,
  }));
  const entryIds = [...new Set(BUILT_IN_ENTRIES.map(({ id }) => id))].sort();
  return {
    'src/shared/app/routes.generated.json': `${JSON.stringify(routes, null, 2)}\n`,
    'src/shared/tenant/menu-entries.generated.json': `${JSON.stringify(entryIds, null, 2)}\n`,
  };
}
