import type { Explanation } from '../../src/shared/support/explain';
import type { FlagSources, FlagState, Overrides } from '../../src/shared/tenant/resolve-flags';

export const REPORT_EVENT = 'marquee/report';

export interface FlagRow extends FlagState {
  id: string;
  why: string;
  setByStory: boolean;
}

/** What a story tells the panel, which is built apart from the site and cannot ask its manifests. */
export interface Report {
  tenantIds: string[];
  flagSources: FlagSources;
  overrides: Overrides;
  flags: FlagRow[];
  explanations: Explanation[];
  caveats: string[];
}
