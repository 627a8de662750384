import type { Viewer } from '@/shared/tenant/gate';
import type { Mode } from '@/shared/theme/tokens';
import type { PreviewCall, SitePreview } from './endpoints/previews';

/** Answers calls for one version of a site, in one language and for one persona. */
export type AskSite = (calls: PreviewCall[], withLook?: boolean) => Promise<SitePreview>;

export interface ShownSite {
  viewer: Viewer;
  shows: SitePreview['shows'];
}

/** What the Studio can tell the page in its frame. Both have one origin, so these are plain calls. */
export interface CanvasPage {
  /** Asks again for all that the page shows, and redraws what differs. A failure leaves the page as it is. */
  show(ask: AskSite, isSignedIn: boolean): Promise<ShownSite>;
  go(path: string): void;
  setMode(mode: Mode | undefined): void;
  /** They would cover the page, so they stay closed unless they are asked for. */
  setPopups(areOpen: boolean): void;
  /** Hears where the site's own links and its language menu lead. */
  onNavigate?: (to: { page: string } | { language: string }) => void;
}
