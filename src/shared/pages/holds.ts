import { checkGate, type GatedBrand, isOffered, type Viewer } from '../tenant/gate';
import { isRunning } from '../tenant/schedule';
import type { When } from '../tenant/schemas/when';
import { gateOf, isInLanguage } from './when';

/** The brand, language and time that a `when` is checked against. */
interface Occasion {
  tenant: GatedBrand & { identity: { timeZone: string } };
  language: string;
  nowMs: number;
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
