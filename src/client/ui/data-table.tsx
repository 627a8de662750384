import type { ReactNode } from 'react';
import { css, styled } from 'styled-components';
import { TextButton } from './button';
import { container, inContainer } from './container-query';
import { visuallyHidden } from './layout';
import { directionOf, SortButton, SortChoice, SortHeading, type Sorting, SortList } from './table-sorting';
import { color, text } from './tokens';

export interface Column<Row> {
  title: string;
  cell: (row: Row) => ReactNode;
  /** For figures. On a phone these cells stack at the row's end, and the others at its start. */
  atEnd?: boolean;
  /** For a cell that could be taken for another. On a phone, which shows no headings, it has its title before it. */
  named?: boolean;
  /** For buttons. On a phone they get a line of their own. */
  wide?: boolean;
  sortKey?: string;
  /** Its cell in a last row, which the table has if any column gives one. */
  total?: ReactNode;
}

const Table = styled.table`
  inline-size: 100%;
  border-collapse: collapse;
  font-size: ${text.small};
  thead {
    ${visuallyHidden}
  }
  :is(tbody, tfoot) tr {
    display: grid;
    grid-auto-flow: dense;
    grid-template-columns: minmax(0, 1fr) fit-content(55%);
    gap: 2px 12px;
    padding-block: 12px;
    border-block-start: 1px solid ${color.line};
  }
  td {
    grid-column: 1;
    padding: 0;
    color: ${color.muted};
    overflow-wrap: anywhere;
    &:empty {
      display: none;
    }
  }
  strong,
  tfoot td {
    color: ${color.text};
    font-weight: 700;
  }
  td > ${TextButton} {
    min-block-size: 24px;
    padding: 0;
    text-align: start;
  }
  th {
    color: ${color.muted};
    font-size: ${text.tiny};
    text-align: start;
  }
  .end {
    grid-column: 2;
    font-variant-numeric: tabular-nums;
    text-align: end;
  }
  td.wide {
    grid-column: 1 / -1;
    padding-block-start: 6px;
  }
  ${inContainer(
    'max-width: 599px',
    css`
      /* Where a row is nearly all figures, each gets a line. */
      &[data-figures='true'] td.end {
        display: flex;
        grid-column: 1 / -1;
        justify-content: space-between;
        gap: 12px;
        &:empty {
          display: none;
        }
      }
      td.end[data-name] {
        color: ${color.text};
      }
      td[data-name]::before {
        content: attr(data-name) ' ';
        content: attr(data-name) ' ' / '';
        color: ${color.muted};
      }
    `,
  )}
  /* By the room that it has, since it may stand in half of a wide page. */
  ${inContainer(
    'min-width: 600px',
    css`
      .wide {
        text-align: end;
        > div {
          justify-content: flex-end;
        }
      }
      thead {
        all: revert;
      }
      :is(tbody, tfoot) tr {
        display: table-row;
      }
      th,
      td,
      td:empty {
        display: table-cell;
        padding: 12px 8px;
        overflow-wrap: break-word;
        &:first-child {
          padding-inline-start: 0;
        }
        &:last-child {
          padding-inline-end: 0;
        }
      }
      th {
        padding-block: 0 8px;
      }
    `,
  )}
`;

const Frame = styled.div`
  ${container}
  ${inContainer(
    'max-width: 599px',
    css`
      ${SortButton} {
        display: none;
      }
    `,
  )}
  ${inContainer(
    'min-width: 600px',
    css`
      ${SortList} {
        display: none;
      }
      th > span {
        display: none;
      }
    `,
  )}
`;

const Nothing = styled.p`
  color: ${color.muted};
`;

function classOf<Row>({ atEnd, wide }: Column<Row>): string | undefined {
  if (wide) return 'wide';
  return atEnd ? 'end' : undefined;
}

interface Props<Row> {
  label: string;
  columns: readonly Column<Row>[];
  rows: readonly Row[];
  /** Said in place of a table with no rows. */
  empty?: ReactNode;
  /** Needed where a row holds state, such as an open dialog. */
  keyOf?: (row: Row) => string;
  sorting?: Sorting;
}

export function DataTable<Row>({ label, columns, rows, empty, keyOf, sorting }: Props<Row>): ReactNode {
  if (rows.length === 0) return typeof empty === 'string' ? <Nothing>{empty}</Nothing> : empty;
  const cells = (contentOf: (column: Column<Row>) => ReactNode): ReactNode =>
    columns.map((column) => (
      <td key={column.title} className={classOf(column)} data-name={column.named ? column.title : undefined}>
        {contentOf(column)}
      </td>
    ));
  return (
    <Frame style={sorting && { overflowX: 'auto' }}>
      {sorting && <SortChoice sorting={sorting} columns={columns} />}
      <Table
        aria-label={label}
        data-figures={columns.filter(({ atEnd, named }) => atEnd && named).length > 3}
      >
        <thead>
          <tr>
            {columns.map((column) => (
              <th
                key={column.title}
                scope="col"
                className={classOf(column)}
                aria-sort={sorting && directionOf(sorting, column.sortKey)}
              >
                {sorting && column.sortKey ? (
                  <>
                    <span>{column.title}</span>
                    <SortHeading sorting={sorting} sortKey={column.sortKey} title={column.title} />
                  </>
                ) : (
                  column.title
                )}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={keyOf?.(row) ?? index}>{cells(({ cell }) => cell(row))}</tr>
          ))}
        </tbody>
        {columns.some(({ total }) => Boolean(total)) && (
          <tfoot>
            <tr>{cells(({ total }) => total)}</tr>
          </tfoot>
        )}
      </Table>
    </Frame>
  );
}
