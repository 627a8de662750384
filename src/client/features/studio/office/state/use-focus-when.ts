import { type RefObject, useEffect, useEffectEvent, useRef } from 'react';
import type { JsonPath } from '@/shared/tenant/findings';
import { useView } from './use-view';

/** Focuses the element when a link from a problem or a change leads to its value. */
export function useFocusWhen<T extends HTMLElement>(
  isMine: (field: JsonPath) => boolean,
): RefObject<T | null> {
  const element = useRef<T>(null);
  const { field } = useView();
  const isWanted = useEffectEvent(isMine);
  useEffect(() => {
    if (!field || !isWanted(field)) return;
    element.current?.scrollIntoView({ block: 'center' });
    element.current?.focus({ preventScroll: true });
  }, [field]);
  return element;
}
