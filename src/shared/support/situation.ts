import type { SiteInfo } from '../api/site-info';
import { mapValues } from '../records';
import { type Audience, type GatedBrand, GUEST, isOffered, TRIAL_GATE, type Viewer } from '../tenant/gate';
import type { MemberFact } from '../tenant/member-facts';
import type { FlagState } from '../tenant/resolve-flags';
import type { SystemStatusName } from '../tenant/system-status';
import type { OwnPart } from './site-part';

/** Where a folder sets each flag, gate setting, page and block, such as "whitelabel.json:3". */
export type SourceLocations = Readonly<Record<string, string>>;

/** One viewer at one brand, with all that it takes to say why they see what they see. */
export interface Situation {
  site: SiteInfo;
  flagStates: Readonly<Record<string, FlagState>>;
  sourceLocations: SourceLocations;
  ownParts: readonly OwnPart[];
  /** What it takes for each setting to be true. */
  settingNeeds: Readonly<Record<string, string | undefined>>;
  /** Where the overridden flags come from, such as "the support code". */
  overriddenBy: string;
  viewer: Viewer;
  status: SystemStatusName;
}

/** The viewer that the server would see. Only a full account has facts, and a brand without trials signs them out. */
export function viewerAt(brand: GatedBrand, audience: Audience, facts: readonly MemberFact[]): Viewer {
  if (audience === 'member' || audience === 'agent') return { audience, facts };
  return audience === 'trial' && isOffered(TRIAL_GATE, brand) ? { audience, facts: [] } : GUEST;
}

export const STATUS_TITLES: Record<SystemStatusName, string> = {
  normal: 'Open',
  maintenance: 'Maintenance',
  regionBlocked: 'Region blocked',
  ipBlocked: 'Address blocked',
};

export function settingNeedsOf(settings: Record<string, { needs?: string }>): Situation['settingNeeds'] {
  return mapValues(settings, ({ needs }) => needs);
}
