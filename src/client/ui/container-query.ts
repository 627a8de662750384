import { css, type RuleSet } from 'styled-components';

/** Makes an element the one whose width `inContainer` asks about. */
export const container = css`
  @supports (container-type: inline-size) {
    container-type: inline-size;
  }
`;

/** Rules that apply by the container's width, or by the window's in a browser without container queries. */
export function inContainer(query: `${'min' | 'max'}-width: ${number}px`, rules: RuleSet): RuleSet {
  return css`
    @supports (container-type: inline-size) {
      @container (${query}) {
        ${rules}
      }
    }
    @supports not (container-type: inline-size) {
      @media (${query}) {
        ${rules}
      }
    }
  `;
}
