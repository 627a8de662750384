import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ComponentProps, type ReactNode, useEffect, useRef, useState } from 'react';
import { styled } from 'styled-components';
import { IconButton } from './button';
import { drawnWhenNear, sidewaysScroll } from './layout';
import { Section } from './section';
import { color, from, space } from './tokens';
import { useWording } from './use-wording';

const Track = styled.ul`
  ${sidewaysScroll}
  --visible: 2.7;
  display: grid;
  /* In a narrow column, fewer tiles show. */
  grid-auto-columns: max(min(7.5rem, 28vw), (100% - (var(--visible) - 1) * ${space.gap}) / var(--visible));
  grid-auto-flow: column;
  gap: ${space.gap};
  /* Runs to the screen's edge on a phone, and leaves room for focus rings and shadows. */
  --bleed: ${space.gutter};
  margin: -8px calc(-1 * var(--bleed));
  padding: 8px var(--bleed);
  scroll-padding-inline: var(--bleed);
  scroll-behavior: smooth;
  scroll-snap-type: x proximity;
  > li {
    scroll-snap-align: start;
  }
  /* Those that are out of sight until it is scrolled. */
  > li:nth-child(n + 4) {
    ${drawnWhenNear}
  }
  ${from.tablet} {
    --visible: 4.6;
    > li:nth-child(-n + 8) {
      content-visibility: visible;
    }
  }
  ${from.desktop} {
    --visible: var(--rail-tiles, 7);
    --bleed: 6px;
  }
`;

const Arrow = styled(IconButton)`
  display: none;
  background: var(--section-head-button, ${color.raised});
  ${from.desktop} {
    display: inline-flex;
  }
`;

/** A section whose children, list items, scroll sideways. Its arrows go when they all fit. */
export function Rail({ actions, children, ...section }: ComponentProps<typeof Section>): ReactNode {
  const t = useWording();
  const track = useRef<HTMLUListElement>(null);
  const [scrolls, setScrolls] = useState(true);
  useEffect(() => {
    const element = track.current;
    if (!element) return undefined;
    const observer = new ResizeObserver(() => setScrolls(element.scrollWidth > element.clientWidth + 1));
    observer.observe(element);
    return () => observer.disconnect();
  }, [children]);
  const scroll = (pages: number): void => {
    const element = track.current;
    element?.scrollBy({ left: pages * element.clientWidth * (element.closest('[dir=rtl]') ? -1 : 1) });
  };
  const controls = (
    <>
      {actions}
      {scrolls && (
        <>
          <Arrow aria-label={t('common.previous')} onClick={() => scroll(-1)}>
            <ChevronLeft size={20} className="mirrored" />
          </Arrow>
          <Arrow aria-label={t('common.next')} onClick={() => scroll(1)}>
            <ChevronRight size={20} className="mirrored" />
          </Arrow>
        </>
      )}
    </>
  );
  return (
    <Section {...section} actions={controls}>
      {/* Once it is in use, its pictures load ahead of the finger. */}
      <Track ref={track} onScroll={() => track.current?.style.setProperty('--far-off', 'visible')}>
        {children}
      </Track>
    </Section>
  );
}
