import type { CallContext } from './context';

/** Whose staff may work on this brand: its own, and then its families', nearest first. */
export function homesOf({ tenant, sites }: CallContext): string[] {
  return [tenant.id, ...sites.familiesOf(tenant.id)];
}

/** Those of `homesOf` that are the caller's own or below it. */
export function homesReached(context: CallContext): string[] {
  const homes = homesOf(context);
  return homes.slice(0, homes.indexOf(context.staff?.home ?? '') + 1);
}
