import type { FlagPlace, SiteFlags } from '@/shared/site/site-files';
import type { Situation } from '@/shared/support/situation';
import type { DeclaredFlags, FlagDeclarations } from '@/shared/tenant/flags';
import { type FlagState, flagValues, listFlags, resolveFlags } from '@/shared/tenant/resolve-flags';
import type { FlagNode } from '@/shared/tenant/schemas/whitelabel';

/** All that decides a site's flags. */
export interface FlagSetting {
  declared: FlagDeclarations;
  forced: Readonly<Record<string, boolean>>;
  written: SiteFlags;
}

export type FlagStates = Record<string, FlagState>;

/** Where the flag's own switch stands, whatever its parents do. */
export function isSwitchedOn({ declared, forced, written }: FlagSetting, id: string): boolean {
  return forced[id] ?? written.enabled[id] ?? declared[id]?.default ?? false;
}

export function flagStatesOf({ declared, forced, written: { enabled, tree = [] } }: FlagSetting): FlagStates {
  const nodesOf = (places: readonly FlagPlace[]): FlagNode[] =>
    places.flatMap(({ modId, childrenNodes = [] }) => {
      const [on, children] = [enabled[modId], nodesOf(childrenNodes)];
      return on === undefined ? children : { modId, enabled: on, childrenNodes: children };
    });
  const listed = listFlags(nodesOf([...tree, ...Object.keys(enabled).map((modId) => ({ modId }))]));
  return resolveFlags({ declared: declared as DeclaredFlags, listed, forced });
}

export function withSwitch(setting: FlagSetting, id: string, on: boolean): FlagSetting {
  const { written } = setting;
  return { ...setting, written: { ...written, enabled: { ...written.enabled, [id]: on } } };
}

export function underFlags(situation: Situation, flagStates: FlagStates): Situation {
  return { ...situation, flagStates, site: { ...situation.site, flags: flagValues(flagStates) } };
}

/** A flag that only the brand knows has no other name than its id. */
export function flagName(declared: FlagDeclarations, id: string): string {
  return declared[id]?.meaning ?? id;
}

/** Each flag without a parent, with all that are below it. */
export function flagGroups(states: FlagStates): { root: string; below: string[] }[] {
  const rootOf = (id: string): string => {
    const parent = states[id]?.parent;
    return parent ? rootOf(parent) : id;
  };
  const ids = Object.keys(states);
  return ids
    .filter((id) => rootOf(id) === id)
    .map((root) => ({ root, below: ids.filter((id) => id !== root && rootOf(id) === root) }));
}

/** The flag above this one that is off, so that its own switch can do nothing. */
export function blockerOf(setting: FlagSetting, id: string): string | undefined {
  const cause = flagStatesOf(withSwitch(setting, id, true))[id]?.cause;
  return cause?.by === 'ancestor' ? cause.ancestor : undefined;
}
