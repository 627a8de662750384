import type { MemberFact } from '../src/shared/accounts/member-facts';
import type { EndpointName, Output } from '../src/shared/api/endpoints';
import type { Game } from '../src/shared/api/games';
import type { SiteInfo } from '../src/shared/api/site-info';
import type { Places } from '../src/shared/support/situation';
import type { Audience } from '../src/shared/tenant/gate';
import type { FlagSources } from '../src/shared/tenant/resolve-flags';
import type { SystemStatusName } from '../src/shared/tenant/system-status';
import type { Theme } from '../src/shared/theme/resolve-theme';
import type { Wording } from '../src/shared/wording/translator';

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
  mode: Theme['mode'];
  flagSources: FlagSources;
  places: Places;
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
