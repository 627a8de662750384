import { styled } from 'styled-components';
import { Chip } from './button';
import { ChipRow } from './chip-row';
import { panel } from './layout';
import { from, radius } from './tokens';

/** A `SideMenu` and the content that it steers: beside it on a desktop, above it on a phone. */
export const WithSideMenu = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: start;
  gap: 14px;
  ${from.desktop} {
    grid-template-columns: 224px minmax(0, 1fr);
    gap: 24px;
  }
`;

export const SideMenu = styled(ChipRow)`
  ${from.desktop} {
    ${panel}
    display: grid;
    gap: 2px;
    padding: 8px;
    ${Chip} {
      justify-content: flex-start;
      padding-inline: 12px;
      border-radius: min(${radius.control}, 14px);
      white-space: normal;
      &:not(:hover, [aria-pressed='true'], [aria-current]) {
        background: none;
      }
    }
  }
`;
