import { createGlobalStyle } from 'styled-components';

/** On a phone a row of games follows the banners and the ticker closely, so that it is on the first screen. */
export const SnugAfter = createGlobalStyle`
  @media (max-width: 639px) {
    :is([data-block='banners'], [data-block='notices']):not(:empty) {
      + *, + :empty + * {
        &:not([data-spacing], [data-background]) > [data-part='section'] { --section: 4px; }
      }
    }
  }
`;
