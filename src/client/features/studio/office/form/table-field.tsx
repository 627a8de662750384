import { deepEqual } from 'fast-equals';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Row } from '@/client/ui/layout';
import { color, radius } from '@/client/ui/tokens';
import type { JsonPath } from '@/shared/tenant/findings';
import { localise } from '@/shared/tenant/localised-text';
import { ToolButton } from '../kit/buttons';
import { Menu } from '../kit/menu';
import { PanelGroup } from '../kit/panel';
import { valueIn } from '../state/site-values';
import { useStudio } from '../state/use-studio';
import { useValue } from '../state/use-value';
import { useView } from '../state/use-view';
import { TypedText } from './controls/typed-text';
import { fieldMarker } from './field-focus';
import { asList, type FieldProps } from './field-props';
import { LanguageMenu, PutBack, Tools } from './field-tools';
import { ownText, textsOf } from './localised-value';
import { ProblemNotes } from './problem-notes';
import { lineActions } from './table-actions';
import { useFieldProblems } from './use-field-problems';
import { useLiveValue } from './use-live-value';
import { useTextSetter } from './use-text-setter';

const Scroller = styled.div`
  overflow-x: auto;
  border: 1px solid ${color.line};
  border-radius: ${radius.control};

  table {
    min-inline-size: 100%;
    border-collapse: collapse;
  }

  td {
    padding: 0;
    text-align: center;
  }

  td[data-field] {
    border: 1px solid ${color.line};
  }

  input {
    min-inline-size: 104px;
    border: 0;
    border-radius: 0;
    outline-offset: -2px;
  }

  [data-headings='true'] input {
    background: ${color.raised};
    font-weight: 600;
  }
`;

type Grid = readonly (readonly unknown[])[];

/** A table's headings and rows as one grid, so that every row keeps a cell for each column. */
export function TableField({ file, path, slot, label }: FieldProps): ReactNode {
  const [outer, rowsKey, headingsKey] = [
    path.slice(0, -1),
    String(path.at(-1)),
    slot.schema['x-form']?.headings ?? '',
  ];
  const [table = {}, setTable] = useValue<Record<string, unknown>>(file, outer);
  const [{ languages }, { language }, setText] = [useStudio(), useView(), useTextSetter(file)];
  const problems = [useFieldProblems(file, [...outer, headingsKey]), useFieldProblems(file, path)];
  const gridOf = (value: unknown): Grid => [
    asList(valueIn(value, [headingsKey])),
    ...asList(valueIn(value, [rowsKey])).map(asList),
  ];
  const { isLive, live } = useLiveValue(file, outer);
  const [written, liveGrid] = [gridOf(table), gridOf(live)];
  const isChanged = isLive && !deepEqual(written, liveGrid);
  const width = Math.max(1, ...written.map((cells) => cells.length));
  const grid = written.map((cells) => Array.from({ length: width }, (_cell, column) => cells[column] ?? ''));
  const [headings = [], ...rows] = grid;
  // Many cells are figures, so a language counts as soon as one cell has it.
  const missing = languages.filter((tag) => !grid.flat().some((cell) => ownText(cell, tag, languages)));
  const setGrid = ([first, ...rest]: Grid): void =>
    setTable({ ...table, [headingsKey]: first, [rowsKey]: rest }, { label: 'Change the table' });

  function drawCell(cell: unknown, row: number, column: number): ReactNode {
    const at: JsonPath = row === 0 ? [...outer, headingsKey, column] : [...path, row - 1, column];
    const fallback = localise(textsOf(cell), language, languages[0] ?? language);
    return (
      <td key={column} {...fieldMarker(file, at)}>
        <TypedText
          aria-label={row === 0 ? `Heading of column ${column + 1}` : `Row ${row}, column ${column + 1}`}
          value={ownText(cell, language, languages)}
          placeholder={fallback}
          onChange={(text) => {
            if (written[row]?.length !== width) setGrid(grid);
            setText(at, text);
          }}
        />
      </td>
    );
  }

  return (
    <div {...fieldMarker(file, path)}>
      <PanelGroup
        title={label}
        action={
          <Tools>
            {isChanged && <PutBack label={label} onClick={() => setGrid(liveGrid)} />}
            {languages.length > 1 && <LanguageMenu label={label} missing={missing} />}
          </Tools>
        }
      >
        <Scroller>
          <table role="presentation">
            <tbody>
              <tr>
                <td />
                {headings.map((_heading, column) => (
                  <td key={column}>
                    <Menu
                      label={`Column ${column + 1}`}
                      items={lineActions('column', column, width, (change) => setGrid(grid.map(change)))}
                    />
                  </td>
                ))}
              </tr>
              {grid.map((cells, row) => (
                <tr key={row} data-headings={row === 0}>
                  <td>
                    {row > 0 && (
                      <Menu
                        label={`Row ${row}`}
                        align="start"
                        items={lineActions('row', row - 1, rows.length, (change) =>
                          setGrid([headings, ...change(rows)]),
                        )}
                      />
                    )}
                  </td>
                  {cells.map((cell, column) => drawCell(cell, row, column))}
                </tr>
              ))}
            </tbody>
          </table>
        </Scroller>
        {problems.map((each, index) => (
          <ProblemNotes key={index} {...each} />
        ))}
        <Row>
          <ToolButton
            disabled={rows.length >= (slot.schema.maxItems ?? Infinity)}
            onClick={() => setGrid([...grid, headings.map(() => '')])}
          >
            <Plus size={16} /> Add row
          </ToolButton>
          <ToolButton
            disabled={width >= (slot.schema.items?.maxItems ?? Infinity)}
            onClick={() => setGrid(grid.map((cells) => [...cells, '']))}
          >
            <Plus size={16} /> Add column
          </ToolButton>
        </Row>
      </PanelGroup>
    </div>
  );
}
