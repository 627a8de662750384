import type { Feature } from '@/client/runtime/manifest';
import type { ErrorCode } from '@/server/platform/http/refusal';
import type { EndpointName, Output } from '@/shared/api/endpoints';
import type { SiteInfo } from '@/shared/api/site-info';
import type { MemberInfo } from '@/shared/features/accounts/endpoints/parts';
import type { FlagId } from '@/shared/tenant/flags';
import type { Audience } from '@/shared/tenant/gate';
import type { SystemStatusName } from '@/shared/tenant/system-status';
import type { FlowReply } from '../globals';

export interface Refused {
  refuse: ErrorCode;
  status?: number;
  value?: object;
  /** The field that the message goes under. */
  field?: string;
}

/** A call never answers, fails, is refused, has its recorded answer changed, or is given an answer. */
export type CallOverride<N extends EndpointName> =
  | 'loading'
  | 'error'
  | Refused
  | ((recorded: Output<N>) => Output<N>)
  | { answer: Output<N> };

/** A part of a manifest, such as `page /help`, `modal menu` or `block banners`. */
type Subject = `${'page' | 'modal' | 'block'} ${string}`;

/** What a story insists on. For all else it follows the toolbar and the panel. */
export interface Setup {
  /** Makes it a story of the whole site, which is what a system status closes. */
  path?: string;
  /** Starts at the route in Storybook's address, and writes each move there. */
  followsRoute?: boolean;
  status?: SystemStatusName;
  persona?: Audience;
  /** Signs in a member if the toolbar says guest, and makes these changes to whoever is signed in. */
  member?: Partial<MemberInfo>;
  /** Signs in to the back office. */
  staff?: boolean;
  flags?: Partial<Record<FlagId, boolean>>;
  reply?: FlowReply;
  /** Changes the tenant's public configuration. */
  site?: (recorded: SiteInfo) => Partial<SiteInfo>;
  calls?: { [N in EndpointName]?: CallOverride<N> };
  /** Added to the site's own features. */
  feature?: Feature;
  /** What the story shows. If its gate is shut, the story says why instead. */
  subject?: Subject;
}
