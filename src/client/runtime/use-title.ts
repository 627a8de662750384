import { createContext, use, useEffect } from 'react';
import { useSite } from './use-api';

/** On the server, receives the title so that it can go into the document's head. */
export const TitleListener = createContext<((title: string) => void) | undefined>(undefined);

/** Sets the document's title, with the brand's name after it unless it has that already. */
export function useTitle(text: string | undefined): void {
  const { name } = useSite();
  const title = text === undefined || text.includes(name) ? text : `${text} · ${name}`;
  const listener = use(TitleListener);
  if (title) listener?.(title);
  useEffect(() => {
    if (title) document.title = title;
  }, [title]);
}
