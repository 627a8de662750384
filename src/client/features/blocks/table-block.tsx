import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { BlockProps } from '@/client/runtime/manifest';
import { panel } from '@/client/ui/layout';
import { part } from '@/client/ui/part';
import { color, faded, space, text } from '@/client/ui/tokens';
import { BlockSection } from './block-section';

const COVER = color.surface;
const SHADE = faded(color.text, 22);

/** A shadow at an edge says that there is more. A cover that scrolls with the table hides it at the table's end. */
const Scroller = styled.div`
  ${panel}
  overflow-x: auto;
  overscroll-behavior-x: contain;
  background:
    linear-gradient(to right, ${COVER} 50%, transparent) 0 0 / 48px 100% no-repeat local,
    linear-gradient(to left, ${COVER} 50%, transparent) 100% 0 / 48px 100% no-repeat local,
    linear-gradient(to right, ${SHADE}, transparent) 0 0 / 16px 100% no-repeat,
    linear-gradient(to left, ${SHADE}, transparent) 100% 0 / 16px 100% no-repeat,
    ${COVER};
`;

const Table = styled.table`
  inline-size: 100%;
  border-spacing: 0;
  font-size: clamp(${text.small}, 0.8rem + 0.3 * var(--cqi), ${text.body});
  font-variant-numeric: lining-nums tabular-nums;
  line-height: 1.4;
  th,
  td {
    padding: calc(${space.gap} / 2 + 6px) clamp(10px, 1.8 * var(--cqi), 22px);
    text-align: start;
    white-space: pre-line;
  }
  thead th {
    background: ${color.raised};
    font-size: ${text.small};
    vertical-align: bottom;
  }
  thead td {
    background: ${color.raised};
  }
  tbody :is(th, td) {
    border-block-start: 1px solid ${color.line};
  }
  tbody th {
    background: ${color.surface};
    font-weight: 600;
  }
  &[data-row-headers='true'] tr > :first-child {
    position: sticky;
    inset-inline-start: 0;
    border-inline-end: 1px solid ${color.line};
    /* However long its words, it leaves room for the columns that scroll under it. */
    > span {
      display: inline-block;
      max-inline-size: max(7rem, 46 * var(--cqi));
    }
  }
  .figure {
    text-align: end;
  }
  /* Numbers run left to right in every language, so their units line up on the right. */
  [dir='rtl'] & .figure {
    text-align: start;
  }
  td.figure {
    white-space: nowrap;
  }
  td.sentence {
    min-inline-size: 12rem;
  }
`;

/** Such as "1,000", "€ 50", "12.5%" or "30x". */
function isFigure(cell: string): boolean {
  return cell.length < 20 && /\p{Nd}/u.test(cell) && cell.replace(/\P{L}/gu, '').length <= 3;
}

/** Figures line up at the end of their column, and sentences get room. */
function classOf(cells: readonly string[]): string | undefined {
  const filled = cells.filter((cell) => /[\p{L}\p{Nd}]/u.test(cell));
  if (filled.length > 0 && filled.every(isFigure)) return 'figure';
  return cells.some((cell) => cell.length > 24) ? 'sentence' : undefined;
}

export function TableBlock({ block }: BlockProps<'table'>): ReactNode {
  const { title, headers, rows, rowHeaders = true } = block;
  const classes = headers.map((_, column) =>
    rowHeaders && column === 0 ? undefined : classOf(rows.map((row) => row[column] ?? '')),
  );
  const cellsOf = (
    row: readonly string[],
    scopeOf: (column: number) => 'col' | 'row' | undefined,
  ): ReactNode =>
    row.map((cell, column) => {
      // An empty heading would be read out as one.
      const scope = cell ? scopeOf(column) : undefined;
      const Cell = scope ? 'th' : 'td';
      return (
        <Cell key={column} scope={scope} className={classes[column]}>
          <span>
            <bdi>{cell}</bdi>
          </span>
        </Cell>
      );
    });
  const name = title || headers.filter(Boolean).join(', ');
  return (
    <BlockSection block={block}>
      {/* It takes the focus, so that the arrow keys can scroll it. */}
      <Scroller role="group" aria-label={name} tabIndex={0}>
        <Table {...part('table')} data-row-headers={rowHeaders} aria-label={name}>
          <thead>
            <tr>{cellsOf(headers, () => 'col')}</tr>
          </thead>
          <tbody>
            {rows.map((row, index) => (
              <tr key={index}>
                {cellsOf(row, (column) => (rowHeaders && column === 0 ? 'row' : undefined))}
              </tr>
            ))}
          </tbody>
        </Table>
      </Scroller>
    </BlockSection>
  );
}
