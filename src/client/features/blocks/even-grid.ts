import { css } from 'styled-components';

/**
 * Rows of at most `--per-row` items, each at least `--least` wide. Where a full row does not fit, it is halved, so that four
 * items stand two and two, and not three and one.
 */
export const evenGrid = css`
  --lacking: calc((var(--per-row) * (var(--least) + var(--between)) - var(--between) - 100%) * 999);
  --width: clamp(
    100% / var(--per-row) - var(--between),
    var(--lacking),
    100% / var(--per-short-row) - var(--between)
  );
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, max(var(--least), var(--width))), 1fr));
  gap: var(--between);
`;

/** The variables that `evenGrid` needs. */
export function rowsFor(perRow: number): Record<string, number> {
  return { '--per-row': perRow, '--per-short-row': perRow % 2 === 0 ? perRow / 2 : perRow };
}

/** The length of row that leaves the fewest gaps after so many items. */
export function evenRow(count: number): number {
  if (count <= 4) return count;
  return count % 4 !== 0 && (count % 3 === 0 || count === 5) ? 3 : 4;
}
