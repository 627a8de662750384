import { useEffect, useState } from 'react';

type Follow = (document: Document | undefined) => void;

/** Two frames hand in their documents, and then scroll as one. */
export function useScrollTogether(): [Follow, Follow] {
  const [first, setFirst] = useState<Document>();
  const [second, setSecond] = useState<Document>();
  useEffect(() => {
    const [one, other] = [first?.defaultView, second?.defaultView];
    if (!one || !other) return undefined;
    const listening = new AbortController();
    // A shorter page stops early, and must not pull the longer one back.
    const placed = new Map<Window, number>();
    const link = (leader: Window, follower: Window): void => {
      const onScroll = (): void => {
        if (placed.get(leader) === leader.scrollY) return;
        placed.delete(leader);
        follower.scrollTo({ top: leader.scrollY, behavior: 'instant' });
        placed.set(follower, follower.scrollY);
      };
      leader.addEventListener('scroll', onScroll, { signal: listening.signal });
    };
    link(one, other);
    link(other, one);
    return () => listening.abort();
  }, [first, second]);
  return [setFirst, setSecond];
}
