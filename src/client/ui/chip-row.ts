import { styled } from 'styled-components';
import { sidewaysScroll } from './layout';
import { from, space } from './tokens';

export const ChipRow = styled.div.attrs(({ role = 'group' }) => ({ role }))`
  ${sidewaysScroll}
  display: flex;
  gap: 8px;
  margin: -4px calc(-1 * ${space.gutter});
  padding: 4px ${space.gutter};
  ${from.desktop} {
    flex-wrap: wrap;
    margin: 0;
    padding: 0;
    overflow: visible;
  }
`;
