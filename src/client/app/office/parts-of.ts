import type { SitePart } from '@/shared/support/site-part';
import type { Situation } from '@/shared/support/situation';
import { listSiteParts, type PlayerCalls } from '../list-site-parts';
import { partsOfBrand } from '../menu-parts';
import playerCalls from './player-calls.generated.json';

const SITE_PARTS = listSiteParts(playerCalls as PlayerCalls);

export function partsOf(situation: Situation): SitePart[] {
  return partsOfBrand(SITE_PARTS, situation);
}
