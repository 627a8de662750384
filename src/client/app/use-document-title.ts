import { createContext, use, useEffect } from 'react';
import { useSite } from '@/client/runtime/use-api';
import { useCurrentRoute } from '@/client/runtime/use-gates';
import { useWording } from '@/client/ui/use-wording';
import type { Closure } from '@/shared/tenant/system-status';

/** On the server, receives the title so that it can go into the document's head. */
export const TitleListener = createContext<((title: string) => void) | undefined>(undefined);

export function useDocumentTitle(closure: Closure | undefined): void {
  const t = useWording();
  const { name, tagline } = useSite();
  const route = useCurrentRoute();
  const key = closure ? (`closed.${closure}.title` as const) : route ? route.title : 'notFound.title';
  const title = key ? `${t(key)} · ${name}` : `${name} · ${tagline}`;
  use(TitleListener)?.(title);
  useEffect(() => {
    document.title = title;
  }, [title]);
}
