import { useQuery } from '@tanstack/react-query';
import { useCallback, useMemo } from 'react';
import { useMemberQuery, useSite } from '@/client/runtime/use-api';
import { recordOf } from '@/shared/records';
import { type DescribedChange, describeChanges } from '@/shared/site/describe-changes';
import type { SiteFiles } from '@/shared/site/site-files';
import { SITE_MENUS } from '@/shared/tenant/menus';
import { layoutOf, mainMenuOf } from '../menus/add-to-menu';
import { usualMenu } from '../menus/usual-menu';
import { useDraft } from '../state/use-draft';
import { useStudio } from '../state/use-studio';
import { describeWithMenus } from './menu-changes';

export function useDescribeChanges(): (before: SiteFiles, after: SiteFiles) => DescribedChange[] {
  const [studio, site] = [useStudio(), useSite()];
  // The top bar counts the changes, and must neither wait for this call nor fail with it.
  const { data: facts } = useQuery({
    ...useMemberQuery('studioFacts', { site: studio.site.isFamily ? studio.site.id : undefined }),
    staleTime: Infinity,
  });
  return useCallback(
    (before, after) => {
      if (!facts) return describeChanges(studio, before, after);
      const look = { ...site.look, navigation: mainMenuOf(after) === 'side' ? 'side' : 'top' } as const;
      const layout = { ...site.layout, footer: layoutOf(after).footer ?? site.layout.footer };
      const usual = recordOf(SITE_MENUS, (name) => usualMenu(name, { ...site, look, layout }, facts));
      return describeWithMenus(studio, usual, before, after);
    },
    [studio, site, facts],
  );
}

export function useChanges(): DescribedChange[] {
  const describe = useDescribeChanges();
  const { live, files } = useDraft((draft) => ({ live: draft.live, files: draft.files }));
  return useMemo(() => describe(live, files), [describe, live, files]);
}
