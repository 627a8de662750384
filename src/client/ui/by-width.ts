import { css, type RuleSet } from 'styled-components';
import { inContainer, type WidthQuery } from './container-query';

const IN_A_COLUMN = "[data-block='columns'] *";

/** Adds to a selector, and not to its weight. */
export const OUTSIDE_COLUMNS = `:where(:not(${IN_A_COLUMN}))`;

function byWidth(query: WidthQuery, rules: RuleSet, inAColumn?: RuleSet): RuleSet {
  // An older browser goes by the window's width, and takes any column to be narrow.
  const fallback = css`
    @media (${query}) {
      &${OUTSIDE_COLUMNS} {
        ${rules}
      }
    }
    &:where(${IN_A_COLUMN}) {
      ${inAColumn}
    }
  `;
  return inContainer(query, rules, fallback);
}

/** Rules for a block that is at least this wide. */
export function whenWide(pixels: number, rules: RuleSet): RuleSet {
  return byWidth(`min-width: ${pixels}px`, rules);
}

/** Rules for a block that is narrower than this. */
export function whenNarrow(pixels: number, rules: RuleSet): RuleSet {
  return byWidth(`max-width: ${pixels - 0.02}px`, rules, rules);
}
