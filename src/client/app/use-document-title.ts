import { useSite } from '@/client/runtime/use-api';
import { useCurrentRoute } from '@/client/runtime/use-gates';
import { useTitle } from '@/client/runtime/use-title';
import { useWording } from '@/client/ui/use-wording';
import type { Closure } from '@/shared/tenant/system-status';

export function useDocumentTitle(closure: Closure | undefined): void {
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
}
