import { type FlagSources, flagValues, type Overrides, resolveFlags } from './resolve-flags';

/** The fewest overrides that give a brand these effective flags, as far as its jurisdiction allows. */
export function overridesFor(sources: FlagSources, wanted: Overrides): Overrides {
  const overrides: Record<string, boolean> = {};
  const effective = (): Record<string, boolean> => flagValues(resolveFlags(sources, overrides));
  let flags = effective();
  // Parents come first, so a child that only follows its parent needs nothing.
  for (const id of new Set([...Object.keys(flags), ...Object.keys(wanted)])) {
    const on = wanted[id];
    if (on === undefined || on === flags[id] || id in sources.forced) continue;
    overrides[id] = on;
    flags = effective();
  }
  return overrides;
}
