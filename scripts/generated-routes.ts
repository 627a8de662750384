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
  return { 'src/shared/app/routes.generated.json': `${JSON.stringify(routes, null, 2)}\n` };
}
