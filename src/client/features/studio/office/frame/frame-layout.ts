import { css, styled } from 'styled-components';
import { color, from, screenHeight, space } from '@/client/ui/tokens';
import { BAR_HEIGHT } from '../kit/look';

const line = `1px solid ${color.line}`;

export const Window = styled.div`
  position: fixed;
  inset: ${space.toast} 0 auto;
  display: flex;
  flex-direction: column;
  block-size: calc(${screenHeight(100)} - ${space.toast});
  background: ${color.canvas};
`;

export const Bar = styled.header`
  display: flex;
  flex: none;
  align-items: center;
  gap: 4px;
  block-size: ${BAR_HEIGHT};
  padding-inline: 4px 8px;
  border-block-end: ${line};
  background: ${color.surface};
  ${from.desktop} {
    gap: 12px;
    padding-inline: 0 12px;
  }
`;

export const Body = styled.div`
  display: flex;
  flex: 1;
  flex-direction: column;
  min-block-size: 0;
  ${from.desktop} {
    flex-direction: row;
  }
  && [hidden] {
    display: none;
  }
`;

export const Main = styled.main`
  position: relative;
  display: flex;
  flex: 1;
  min-inline-size: 0;
  min-block-size: 0;
  outline: none;
`;

const column = css`
  position: relative;
  flex: 1;
  min-inline-size: 0;
  overflow-y: auto;
  overscroll-behavior: contain;
  scroll-padding-block: 64px 16px;
  scrollbar-width: thin;
  outline: none;
  background: ${color.surface};
`;

/** From this width the inspector has a column of its own. */
const ROOMY = '@media (min-width: 1280px)';

export const PanelColumn = styled.section`
  ${column}
  ${from.desktop} {
    &[data-layout='canvas'] {
      flex: 0 0 320px;
      border-inline-end: ${line};
    }
  }
  &[data-covered='true'] {
    display: none;
  }
  ${ROOMY} {
    &[data-covered='true'] {
      display: block;
    }
    &[data-layout='canvas'] {
      flex-basis: clamp(296px, 21vw, 360px);
    }
  }
`;

export const InspectorColumn = styled.section`
  ${column}
  &:empty {
    display: none;
  }
  ${from.desktop} {
    flex: 0 0 320px;
    border-inline-end: ${line};
  }
  ${ROOMY} {
    flex-basis: clamp(304px, 22vw, 380px);
    order: 1;
    border-inline: ${line};
    border-inline-end: 0;
  }
`;

export const CanvasColumn = styled.section`
  display: flex;
  flex: 1;
  flex-direction: column;
  min-inline-size: 0;
  /* Out of sight it stays laid out, so that the page in it keeps its place. */
  &[data-away='true'] {
    position: absolute;
    inset: 0;
    visibility: hidden;
  }
`;
