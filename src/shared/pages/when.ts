import type { FlagId } from '../tenant/flags';
import { checkGate, type Gate, type GatedBrand, isOffered, type Viewer } from '../tenant/gate';
import { isRunning } from '../tenant/schedule';
import type { When } from '../tenant/schemas/when';

/** The brand, language and time that a `when` is checked against. */
export interface Occasion {
  tenant: GatedBrand & { identity: { timeZone: string } };
  language: string;
  nowMs: number;
}

/** The part of a `when` that a browser can check too. */
export function gateOf({ audience, flags }: When = {}): Gate | undefined {
  // A brand may list flags that Marquee does not know, and use them here.
  return audience || flags ? { audience, flags: flags as FlagId[] | undefined } : undefined;
}

/** "pt" includes "pt-BR". */
export function includesLanguage(tag: string, language: string): boolean {
  return tag === '*' || tag === language || language.startsWith(`${tag}-`);
}

export function isInLanguage({ languages }: When = {}, language: string): boolean {
  return languages?.some((tag) => includesLanguage(tag, language)) ?? true;
}

/** Whether a `when` holds for this viewer or, without one, for anybody. */
export function holds(
  when: When | undefined,
  { tenant, language, nowMs }: Occasion,
  viewer?: Viewer,
): boolean {
  if (!when) return true;
  const gate = gateOf(when);
  return (
    (viewer ? checkGate(gate, tenant, viewer).open : isOffered(gate, tenant)) &&
    isInLanguage(when, language) &&
    isRunning(when, tenant.identity.timeZone, nowMs)
  );
}
