import { useEffect } from 'react';
import { useNavigate } from 'react-router-dom';
import { isSiteLink } from '@/client/runtime/use-gates';
import { setGlobals } from './set-globals';

/** Keeps the links that the site leaves to the browser inside the story. Followed, they would replace Storybook. */
export function PlainLinks(): null {
  const navigate = useNavigate();
  useEffect(() => {
    const follow = (event: MouseEvent): void => {
      const href = event.target instanceof Element && event.target.closest('a')?.getAttribute('href');
      if (!href || event.defaultPrevented) return;
      if (href.startsWith('#')) document.getElementById(href.slice(1))?.focus();
      else if (isSiteLink(href)) void navigate(href);
      else return;
      event.preventDefault();
    };
    // Ahead of the link's own handler, which would reload the frame.
    const changeLanguage = (event: MouseEvent): void => {
      const language = event.target instanceof Element && event.target.closest('a')?.hreflang;
      if (!language) return;
      setGlobals({ language });
      event.preventDefault();
    };
    // A provider's page is out of a story's reach, so its fixture sends the browser to "#/the/way/back".
    const comeBack = (): void => {
      const link = location.hash.slice(1);
      if (!isSiteLink(link)) return;
      history.replaceState(history.state, '', location.pathname + location.search);
      void navigate(link);
    };
    const listening = new AbortController();
    addEventListener('click', changeLanguage, { signal: listening.signal, capture: true });
    addEventListener('click', follow, listening);
    addEventListener('hashchange', comeBack, listening);
    return () => listening.abort();
  }, [navigate]);
  return null;
}
