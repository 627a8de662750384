import type { Gate } from '../tenant/gate';
import { keyOf, type PartKey, type SitePart } from './site-part';
import type { Situation } from './situation';

/** The platform's parts, and then the brand's own. */
export function withOwnParts(builtIn: readonly SitePart[], { ownParts }: Situation): SitePart[] {
  const gates = new Map<PartKey, readonly Gate[]>(builtIn.map((part) => [keyOf(part), part.gates]));
  const used = new Set(ownParts.flatMap(({ needs }) => needs));
  return [
    // A kind of block that the landing page lacks may still be on another page.
    ...builtIn.map((part) =>
      part.kind === 'block' && used.has(keyOf(part)) ? { ...part, leftOut: undefined } : part,
    ),
    ...ownParts.map(({ needs, notNow, ...part }) => ({
      ...part,
      gates: [...part.gates, ...needs.flatMap((key) => gates.get(key) ?? [])],
      leftOut: () => notNow,
    })),
  ];
}
