import { situationToCompare } from '@/server/features/support/public';
import type { Handlers } from '@/server/platform/http/feature';
import { wholePlatformWording } from '@/shared/wording/catalogue';
import { openDraft } from '../drafts/open-draft';
import { compileBrand } from '../sites/compile-site';
import { proposalOf } from '../sites/live-site';
import { studioOf } from '../sites/studio';

export const settingsHandlers = {
  async draftSituations({ id, brand: wanted }, context) {
    const { tenant, sites, nowMs } = context;
    const [studio, { live, files }] = [studioOf(context), await openDraft(context, id)];
    const proposal = files === live.files ? undefined : proposalOf(studio, live, files);
    const reached = live.id === tenant.id ? [tenant] : sites.brandsBelow(live.id);
    const answers = [];
    for (const served of reached.filter((brand) => wanted === undefined || brand.id === wanted)) {
      // What is served may be a moment behind a publish, or the last good revision of a broken folder.
      const before = (await compileBrand(studio, live, served.id)).tenant ?? served;
      const after = (await compileBrand(studio, live, served.id, proposal)).tenant;
      answers.push({
        id: served.id,
        name: before.identity.name,
        live: situationToCompare(before, nowMs),
        draft: after && situationToCompare(after, nowMs),
      });
    }
    return answers;
  },

  platformWording: ({ language }) => wholePlatformWording(language),
} satisfies Partial<Handlers>;
