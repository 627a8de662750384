import { css } from 'styled-components';

/** On a phone the next block follows closely, so that games are on the first screen. */
export const snugAfter = css`
  @media (max-width: 639px) {
    & + * {
      --section: 4px;
    }
  }
`;
