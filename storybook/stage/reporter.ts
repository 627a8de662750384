import { useEffect } from 'react';
import { addons } from 'storybook/preview-api';
import { TENANTS } from 'virtual:tenants';
import { partsOfBrand } from '@/client/app/menu-parts';
import { SITE_PARTS } from '@/client/app/site-parts';
import { useSiteState } from '@/client/runtime/runtime';
import { explain, explainFlag } from '@/shared/support/explain';
import { type Report, REPORT_EVENT } from '../panel/report';
import type { Staging } from './staging';

/** Tells the panel what this story's viewer is shown, and why. */
export function Reporter({ staging }: { staging: Staging }): null {
  const viewer = useSiteState((state) => state.viewer);
  useEffect(() => {
    const { recording, setup, overrides, caveats } = staging;
    const situation = { ...staging.situation, viewer };
    const report: Report = {
      tenantIds: TENANTS.map(({ id }) => id),
      flagSources: recording.flagSources,
      overrides,
      flags: Object.entries(situation.flagStates).map(([id, state]) => ({
        ...state,
        id,
        why: explainFlag(id, situation),
        setByStory: id in (setup.flags ?? {}),
      })),
      explanations: partsOfBrand(SITE_PARTS, situation).map((part) => explain(part, situation)),
      caveats,
    };
    addons.getChannel().emit(REPORT_EVENT, report);
  }, [staging, viewer]);
  return null;
}
