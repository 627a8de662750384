import { css, styled } from 'styled-components';
import { color, radius, shadow, space } from './tokens';

export const Container = styled.div`
  padding-inline: ${space.gutter};
`;

export const visuallyHidden = css`
  position: absolute;
  inline-size: 1px;
  block-size: 1px;
  overflow: hidden;
  clip-path: inset(50%);
  white-space: nowrap;
`;

export const VisuallyHidden = styled.span`
  ${visuallyHidden}
`;

/** For a part that may be far down the page. Unless it is near the screen, it is laid out only once the page works. */
export const laidOutLast = css`
  [data-served]:not([data-ready]) & {
    content-visibility: auto;
    contain-intrinsic-block-size: auto 300px;
  }
  /* The first four blocks can start on the screen, where a guessed height would shift whatever follows. */
  [data-served]:not([data-ready]) [data-block]:nth-of-type(-n + 4) > & {
    content-visibility: visible;
  }
`;

/**
 * For a box that holds art, and whose size does not come from it. Each picture is a document for the browser to parse and paint, so those
 * off the screen are left alone.
 */
export const drawnWhenNear = css`
  content-visibility: var(--far-off, auto);
`;

export const oneLine = css`
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
`;

export const sidewaysScroll = css`
  overflow-x: auto;
  overscroll-behavior-x: contain;
  scrollbar-width: none;
`;

export const panel = css`
  border: 1px solid ${color.line};
  border-radius: ${radius.card};
  background: ${color.surface};
`;

/** For a card that is itself a link or button. */
export const liftOnHover = css`
  transition:
    transform 0.2s,
    box-shadow 0.2s;
  @media (hover: hover) {
    &:hover {
      transform: translateY(-3px);
      box-shadow: ${shadow.floating};
    }
  }
`;

/** White text and focus rings on the dark ground that art stands on, in either mode. */
export const onArt = css`
  --focus: ${color.onDeep};
  position: relative;
  isolation: isolate;
  overflow: hidden;
  background: ${color.deep};
  color: ${color.onDeep};
`;

export const Stack = styled.div<{ $gap?: number }>`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: ${({ $gap = 16 }) => $gap}px;
`;

export const Row = styled.div<{ $justify?: 'start' | 'center' | 'space-between' }>`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: ${({ $justify = 'start' }) => $justify};
  gap: 0 8px;
`;

export const Muted = styled.p`
  color: ${color.muted};
`;
