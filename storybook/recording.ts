import type { EndpointName, Output } from '@/shared/api/endpoints';
import type { SiteInfo } from '@/shared/api/site-info';
import type { Game } from '@/shared/features/games/endpoints/lobby';
import type { Situation, SourceLocations } from '@/shared/support/situation';
import type { Audience } from '@/shared/tenant/gate';
import type { MemberFact } from '@/shared/tenant/member-facts';
import type { FlagSources } from '@/shared/tenant/resolve-flags';
import type { SystemStatusName } from '@/shared/tenant/system-status';
import type { Theme } from '@/shared/theme/resolve-theme';
import type { Wording } from '@/shared/wording/translator';

/** A tenant's first language is its default. */
type TenantEntry = Pick<SiteInfo, 'id' | 'name' | 'languages'>;

export type TenantIndex = [TenantEntry, ...TenantEntry[]];

export type RecordedCall = [name: EndpointName, input: object, answer: unknown];

export type Role = Exclude<Audience, 'guest'>;

/** The calls of a made-up account, and for each fact those that answer otherwise when it holds. */
export type RecordedAccount = { plain: RecordedCall[] } & Partial<Record<MemberFact, RecordedCall[]>>;

/** What the server tells each persona of one tenant, in one language. It is published, so nothing private belongs here. */
export interface Recording {
  language: string;
  wording: Wording;
  themeCss: string;
  /** From theme.css. */
  brandCss: string;
  mode: Theme['mode'];
  flagSources: FlagSources;
  sourceLocations: SourceLocations;
  ownParts: Situation['ownParts'];
  settingNeeds: Situation['settingNeeds'];
  statuses: Record<SystemStatusName, Output<'status'>>;
  /** Made with every flag on, so that any can be switched on later. The gates are applied when they are replayed. */
  calls: RecordedCall[];
  accounts: Record<Role, RecordedAccount>;
  /** A sample of the catalogue, since the game list's filters are too many to record one by one. */
  games: Game[];
  /** The message of each error code. */
  errors: Wording;
}

/** Addresses reserved for examples, so that they are nobody's. */
export const VISITOR_IP = '203.0.113.7';
export const UNOFFICIAL_CONTACT = 'impostor.invalid';

export function recordingPath(tenantId: string, language: string): string {
  return `/recordings/${tenantId}/${language}.json`;
}
