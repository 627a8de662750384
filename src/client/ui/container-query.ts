import { css, type RuleSet } from 'styled-components';

/** Makes an element the one whose width `inContainer` asks about. */
export const container = css`
  @supports (container-type: inline-size) {
    container-type: inline-size;
  }
`;

export type WidthQuery = `${'min' | 'max'}-width: ${number}px`;

/** Rules that apply by the container's width. A browser without container queries gets `fallback`, which by default goes by the window's. */
export function inContainer(
  query: WidthQuery,
  rules: RuleSet,
  fallback = css`
    @media (${query}) {
      ${rules}
    }
  `,
): RuleSet {
  return css`
    @supports (container-type: inline-size) {
      @container (${query}) {
        ${rules}
      }
    }
    @supports not (container-type: inline-size) {
      ${fallback}
    }
  `;
}
