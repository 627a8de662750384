import { useSyncExternalStore } from 'react';
import { local } from '@/client/runtime/storage';

export type Consent = 'granted' | 'denied';

const CHANGED = 'marquee:consent';

/** Only for a browser that refuses storage. */
let chosenHere: Consent | undefined;

function subscribe(onChange: () => void): () => void {
  // The second is for a choice that is made in another tab.
  const events = [CHANGED, 'storage'];
  events.forEach((event) => addEventListener(event, onChange));
  return () => events.forEach((event) => removeEventListener(event, onChange));
}

export function chooseConsent(consent: Consent): void {
  local.set('consent', consent);
  if (local.get('consent') === undefined) chosenHere = consent;
  dispatchEvent(new Event(CHANGED));
}

/** `unknown` on the server, which renders one page for everyone; `unasked` until the visitor answers. */
export function useConsent(): string {
  return useSyncExternalStore(
    subscribe,
    () => local.get('consent') ?? chosenHere ?? 'unasked',
    () => 'unknown',
  );
}
