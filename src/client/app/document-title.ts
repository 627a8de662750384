import { useSite } from '@/client/runtime/use-api';
import { useCurrentRoute } from '@/client/runtime/use-gates';
import { useTitle } from '@/client/runtime/use-title';
import { useWording } from '@/client/ui/use-wording';
import type { Closure } from '@/shared/tenant/system-status';

/** Stands before the page, so that a title which the page sets comes later and wins. */
export function DocumentTitle({ closure }: { closure: Closure | undefined }): null {
  const t = useWording();
  const { name, tagline, titles, pages } = useSite();
  const route = useCurrentRoute();
  const titleOfPage = (): string | undefined => {
    if (!route) return t('notFound.title');
    // One of the brand's own pages gets its title with its blocks, and sets it then.
    if (route.path in pages) return undefined;
    return titles[route.path] ?? (route.title ? t(route.title) : `${name} · ${tagline}`);
  };
  useTitle(closure ? t(`closed.${closure}.title`) : titleOfPage());
  return null;
}
