import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { createGlobalStyle, styled } from 'styled-components';
import { panel } from '@/client/ui/layout';
import { color, screenHeight, space } from '@/client/ui/tokens';

/** A phone held sideways. */
export const SIDEWAYS = '@media (max-height: 480px) and (orientation: landscape)';

/** On a small screen the site's menus give their room to the game, whose own bar leads back to them. */
const WithoutMenus = createGlobalStyle`
  @media (max-width: 1023px) {
    body nav[data-bar], body header[data-bar] > nav { display: none; }
  }
  ${SIDEWAYS} {
    body header[data-bar] { display: none; }
  }
`;

const Box = styled.div`
  --under: 0px;
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  block-size: max(240px, ${screenHeight(100)} - var(--above, 0px) - var(--under));
  background: ${color.surface};
  iframe {
    inline-size: 100%;
    block-size: 100%;
    border: 0;
    background: ${color.deep};
  }
  @media (min-width: 640px) and (min-height: 481px) {
    ${panel}
    --under: 16px;
    margin: 16px ${space.gutter} 0;
    overflow: hidden;
  }
  ${SIDEWAYS} {
    grid-template: minmax(0, 1fr) / auto minmax(0, 1fr);
  }
`;

/** Holds a game and its bar, and reaches the foot of the first screen whatever the brand has above it. */
export function Stage({ children }: { children: ReactNode }): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const measure = (): void =>
      box.current?.style.setProperty('--above', `${box.current.getBoundingClientRect().top + scrollY}px`);
    // Put off by a frame, since it changes the size of what is being observed.
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    observer.observe(document.body);
    measure();
    scrollTo(0, 0);
    return () => observer.disconnect();
  }, []);
  return (
    <Box ref={box}>
      <WithoutMenus />
      {children}
    </Box>
  );
}
