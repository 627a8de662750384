import { css, type RuleSet } from 'styled-components';

const IN_A_COLUMN = "[data-block='columns'] *";

/** Adds to a selector, and not to its weight. */
export const OUTSIDE_COLUMNS = `:where(:not(${IN_A_COLUMN}))`;

function byWidth(query: string, rules: RuleSet, inAColumn?: RuleSet): RuleSet {
  return css`
    @supports (container-type: inline-size) {
      @container (${query}) {
        ${rules}
      }
    }
    /* An older browser goes by the window's width, and takes any column to be narrow. */
    @supports not (container-type: inline-size) {
      @media (${query}) {
        &${OUTSIDE_COLUMNS} {
          ${rules}
        }
      }
      &:where(${IN_A_COLUMN}) {
        ${inAColumn}
      }
    }
  `;
}

/** Rules for a block that is at least this wide. */
export function whenWide(pixels: number, rules: RuleSet): RuleSet {
  return byWidth(`min-width: ${pixels}px`, rules);
}

/** Rules for a block that is narrower than this. */
export function whenNarrow(pixels: number, rules: RuleSet): RuleSet {
  return byWidth(`max-width: ${pixels - 0.02}px`, rules, rules);
}
