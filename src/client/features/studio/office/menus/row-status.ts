import type { Output } from '@/shared/api/endpoints';
import type { BuiltInMenuEntry } from '@/shared/site/built-ins';
import { type Audience, checkGate, type Gate, type GatedBrand } from '@/shared/tenant/gate';
import { RESOURCE_NAMES } from '@/shared/tenant/resources';
import { isCategory } from './usual-menu';

/** Why a row is not on the site. `lacking` is for what the brand does not have at all. */
export type Absence =
  | { kind: 'hidden' | 'lacking' | 'law' | 'full'; text: string }
  | { kind: 'flag'; text: string; flag: string };

export interface Standing {
  /** With the draft's flags. */
  brand: GatedBrand & Pick<Output<'status'>['info'], 'resources'>;
  categories: readonly string[];
}

function lackOf(entry: BuiltInMenuEntry, { brand, categories }: Standing): string | undefined {
  if (isCategory(entry))
    return categories.includes(entry.link ?? '') ? undefined : 'The brand has no such games';
  const isContact = RESOURCE_NAMES.some((name) => name === entry.id);
  return isContact && !brand.resources.some(({ name }) => name === entry.id)
    ? 'The brand has no such contact'
    : undefined;
}

/** Why nobody sees what stands behind these gates, if nobody does. */
export function absenceOf(
  gates: readonly Gate[],
  entry: BuiltInMenuEntry | undefined,
  standing: Standing,
): Absence | undefined {
  const lack = entry && lackOf(entry, standing);
  if (lack) return { kind: 'lacking', text: lack };
  const reasons = gates.flatMap(
    (gate) => checkGate(gate, standing.brand, { audience: 'member', facts: [] }).reasons,
  );
  if (reasons.some(({ kind }) => kind === 'setting'))
    return { kind: 'lacking', text: 'Not set up for this brand' };
  if (reasons.some(({ kind }) => kind === 'jurisdiction'))
    return { kind: 'law', text: 'Not allowed under the licence' };
  const flag = reasons.find((reason) => reason.kind === 'flag')?.flag;
  return flag && { kind: 'flag', flag, text: 'Its feature is switched off' };
}

export function isFor(gates: readonly Gate[], persona: Audience): boolean {
  return gates.every(({ audience }) => audience?.includes(persona) ?? true);
}

export function audienceNote(gates: readonly Gate[]): string | undefined {
  if (!isFor(gates, 'guest')) return isFor(gates, 'member') ? 'Only for members' : 'Only for some players';
  return isFor(gates, 'member') ? undefined : 'Only before signing in';
}
