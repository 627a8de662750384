import { Info, X } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { keyframes, styled } from 'styled-components';
import { useRuntime, useSiteState } from '@/client/runtime/runtime';
import { IconButton } from '@/client/ui/button';
import { color, from, layer, text, TOUCH_TARGET } from '@/client/ui/tokens';
import { useWording } from '@/client/ui/use-wording';

const SHOWN_MS = 6000;

const Region = styled.div`
  position: sticky;
  inset-block-start: 0;
  z-index: ${layer.toast};
`;

const Strip = styled.div`
  --focus: currentColor;
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 10px;
  min-block-size: ${TOUCH_TARGET};
  padding-inline: 14px 4px;
  background: ${color.text};
  color: ${color.canvas};
  font-size: ${text.small};
  font-weight: 600;
  p {
    flex: 1;
    min-inline-size: 0;
    padding-block: 8px;
    animation: ${keyframes`from { transform: translateY(-16px); }`} 0.25s ease-out;
    ${from.tablet} {
      flex: initial;
    }
  }
  /* An open dialog blocks pointer events outside it. */
  [data-scroll-locked] & ${IconButton} {
    visibility: hidden;
  }
`;

/** Publishes the toast's height, so that the bars and dialogs can move out of its way. */
function reserveSpace(strip: HTMLElement | null): (() => void) | undefined {
  if (!strip) return undefined;
  const { style } = document.documentElement;
  const measure = (): void => style.setProperty('--toast-room', `${strip.offsetHeight}px`);
  const observer = new ResizeObserver(measure);
  observer.observe(strip);
  measure();
  // The browser would otherwise hold a scrolled page still, and let the header slide over it.
  style.overflowAnchor = 'none';
  return () => {
    observer.disconnect();
    style.removeProperty('--toast-room');
    style.overflowAnchor = '';
  };
}

/** A strip at the top of the screen, which moves the page down and so covers nothing. It must come first in its page. */
export function ToastHost(): ReactNode {
  const t = useWording();
  const { store } = useRuntime();
  const toast = useSiteState((state) => state.toast);
  useEffect(() => {
    if (!toast) return;
    const listening = new AbortController();
    // Hiding the toast moves the page, so it waits for input: a button must not shift under a finger about to tap.
    const timer = setTimeout(() => {
      const { signal } = listening;
      const leave = (): void =>
        void (store.getState().toast === toast && store.setState({ toast: undefined }));
      for (const type of ['click', 'keyup', 'scroll', 'popstate']) addEventListener(type, leave, { signal });
      // Above a prompt that opens by itself, it would read as the answer to that.
      signal.onabort = store.subscribe(({ modal }, before) => modal !== before.modal && leave());
    }, SHOWN_MS);
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, [store, toast]);
  return (
    <Region aria-live="polite" data-toast>
      {toast && (
        <Strip ref={reserveSpace}>
          <Info size={18} />
          <p>{toast.text}</p>
          <IconButton aria-label={t('common.close')} onClick={() => store.setState({ toast: undefined })}>
            <X size={18} />
          </IconButton>
        </Strip>
      )}
    </Region>
  );
}
