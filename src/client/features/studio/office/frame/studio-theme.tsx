import inter from '@fontsource-variable/inter/wght.css?inline';
import { createGlobalStyle } from 'styled-components';
import { derivePalette } from '@/shared/theme/palette';
import { FONT_FAMILIES } from '@/shared/theme/theme-choices';
import { areaCss } from '@/shared/theme/theme-css';
import { type } from '../kit/look';

const STATUS = { success: '#1f9d5c', warning: '#c77700', danger: '#e0383e' };

/** Behind dialogs. A derived one would tint the canvas. */
const SHADE = { deep: '#0b0c0e', shadow: '#0b0c0e38' };

const LIGHT = derivePalette(
  {
    ...STATUS,
    canvas: '#eeeff2',
    surface: '#ffffff',
    raised: '#f2f3f5',
    line: '#e1e3e8',
    text: '#191b20',
    muted: '#5d626e',
    brand: '#3358d4',
    accent: '#e3e9fd',
    button: '#1d2026',
  },
  '#edf1fe',
);

const DARK = derivePalette(
  {
    ...STATUS,
    warning: '#f0b040',
    canvas: '#0f1013',
    surface: '#1a1c21',
    raised: '#25282f',
    line: '#2f323a',
    text: '#eceef2',
    muted: '#a0a5b1',
    brand: '#8fa9ff',
    accent: '#2a3558',
    button: '#eceef2',
  },
  '#232b45',
);

/** Replaces the brand's theme on the whole page, dialogs included. The repeated `:root` outweighs that theme's rules. */
export const StudioTheme = createGlobalStyle`
  ${inter}
  :root:root:root {
    ${areaCss({ ...LIGHT, ...SHADE })};
    --font-body: '${FONT_FAMILIES.inter}', system-ui, sans-serif;
    --font-display: var(--font-body);
    --heading-weight: 600;
    --heavy-weight: 700;
    --heading-case: none;
    --button-weight: 600;
    --button-case: none;
    --radius-control: 8px;
    --radius-card: 12px;
    --gap: 12px;
    scroll-padding-block: 0;
    &[data-mode='dark'] { ${areaCss({ ...DARK, ...SHADE })}; }
    @media (min-width: 1024px) and (pointer: fine) {
      --studio-control: 32px;
      --studio-input-text: ${type.label};
    }
    [data-part='dialog'] > div > h2 { font-size: 1.125rem; }
    body { font-size: ${type.body}; }
  }
`;
