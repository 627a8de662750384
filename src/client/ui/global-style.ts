import { createGlobalStyle } from 'styled-components';
import { color, font, from, space } from './tokens';

const BARS = `calc(140px + ${space.toast}) 90px`;

export const GlobalStyle = createGlobalStyle`
  *, *::before, *::after { box-sizing: border-box; }
  :root {
    /* The space on each side of the page. On a desktop it leaves room for the side bar. */
    --gutter: ${space.edge};
    --toast-room: 0px;
    --dvh: 1vh;
    @supports (height: 1dvh) { --dvh: 1dvh; }
    /* Keeps anchors and the focused control clear of the fixed bars. */
    @supports selector(:has(a)) {
      scroll-padding-block: ${BARS};
      /* The bars' own controls would count as hidden, and focusing one would scroll the page. */
      &:has([data-bar] :focus) { scroll-padding-block: 0; }
    }
    @supports not selector(:has(a)) { main * { scroll-margin-block: ${BARS}; } }
    -webkit-text-size-adjust: 100%;
    -webkit-tap-highlight-color: transparent;
    ${from.desktop} { --gutter: max(84px, (100vw - 1264px) / 2); }
  }
  body {
    margin: 0;
    background: ${color.canvas};
    color: ${color.text};
    font: 1rem/1.5 ${font.body};
    -webkit-font-smoothing: antialiased;
    overflow-wrap: break-word;
  }
  h1, h2, h3, p, ul, ol, dl, dd, figure { margin: 0; padding: 0; }
  h1, h2, h3 { font-family: ${font.display}; font-weight: ${font.headingWeight}; text-transform: ${font.headingCase}; line-height: 1.2; font-variant-numeric: lining-nums; }
  ul { list-style: none; }
  a { color: inherit; text-decoration: none; }
  img, svg { display: block; flex: none; }
  button, input, select, textarea { color: inherit; font: inherit; }
  button { padding: 0; border: 0; background: none; text-align: inherit; cursor: pointer; }
  :focus-visible { outline: 2px solid var(--focus, ${color.brandText}); outline-offset: 2px; }
  [dir='rtl'] .mirrored { transform: scaleX(-1); }
  .on-light { display: var(--on-light); }
  .on-dark { display: var(--on-dark); }
  [data-mode='dark'] .light-only, :root:not([data-mode='dark']) .dark-only { display: none; }
  @media (prefers-reduced-motion: reduce) {
    *, *::before, *::after { animation: none !important; transition: none !important; scroll-behavior: auto !important; }
  }
`;
