import { type ReactNode, useEffect, useRef } from 'react';
import { styled } from 'styled-components';

const Shield = styled.div`
  position: absolute;
  inset: 0;
  cursor: grabbing;
  pointer-events: auto;
`;

const EDGE_PX = 70;
const FASTEST_PX_PER_MS = 1.4;

/** Covers the frame during a drag, which would otherwise take the pointer's events, and scrolls it near its edges. */
export function DragShield({ page }: { page: Document }): ReactNode {
  const shield = useRef<HTMLDivElement>(null);
  useEffect(() => {
    let [pull, lastMs] = [0, performance.now()];
    const onMove = ({ clientY }: PointerEvent): void => {
      const { y = 0, height = 0 } = shield.current?.getBoundingClientRect() ?? {};
      const depth = (distance: number): number => Math.min(1, Math.max(0, 1 - distance / EDGE_PX));
      pull = depth(y + height - clientY) - depth(clientY - y);
    };
    let request = requestAnimationFrame(function scroll(nowMs) {
      if (pull)
        page.defaultView?.scrollBy({ top: pull * FASTEST_PX_PER_MS * (nowMs - lastMs), behavior: 'instant' });
      lastMs = nowMs;
      request = requestAnimationFrame(scroll);
    });
    document.addEventListener('pointermove', onMove);
    return () => {
      cancelAnimationFrame(request);
      document.removeEventListener('pointermove', onMove);
    };
  }, [page]);
  return (
    <Shield
      ref={shield}
      onWheel={({ deltaY }) => page.defaultView?.scrollBy({ top: deltaY, behavior: 'instant' })}
    />
  );
}
