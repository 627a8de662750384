import { DEAD_ENDS } from '@/shared/features/accounts/dead-ends';
import {
  type Effect,
  effectsBetween,
  type PartsOf,
  type SiteView,
  viewOfSite,
} from '@/shared/support/gains-and-losses';
import type { Situation } from '@/shared/support/situation';
import { flagValues } from '@/shared/tenant/resolve-flags';
import { type FlagSetting, flagStatesOf, isSwitchedOn, underFlags, withSwitch } from './flag-choices';

/** What pressing a switch would do. */
export interface Outcome {
  turnsOn: boolean;
  effects: Effect[];
  /** The other flags that go on or off with it. */
  followers: string[];
  /** The dead ends that it would lead players into. */
  warnings: string[];
}

export function deadEndsOf(flags: Readonly<Record<string, boolean>>): string[] {
  return Object.values(DEAD_ENDS).flatMap(({ holds, outcome }) => (holds(flags) ? outcome : []));
}

/** Works out each flag's outcome when it is first asked for. */
export function outcomesOf(setting: FlagSetting, site: Situation, partsOf: PartsOf): (id: string) => Outcome {
  const states = flagStatesOf(setting);
  const [flags, known] = [flagValues(states), new Map<string, Outcome>()];
  let now: SiteView | undefined;
  const workOut = (id: string): Outcome => {
    const turnsOn = !isSwitchedOn(setting, id);
    const next = underFlags(site, flagStatesOf(withSwitch(setting, id, turnsOn)));
    now ??= viewOfSite(underFlags(site, states), partsOf);
    return {
      turnsOn,
      effects: effectsBetween(now, viewOfSite(next, partsOf)),
      followers: Object.keys(flags).filter((each) => each !== id && flags[each] !== next.site.flags[each]),
      warnings: deadEndsOf(next.site.flags).filter((warning) => !deadEndsOf(flags).includes(warning)),
    };
  };
  return (id) => {
    const outcome = known.get(id) ?? workOut(id);
    known.set(id, outcome);
    return outcome;
  };
}
