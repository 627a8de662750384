import { arrayMove } from '@dnd-kit/sortable';
import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { color } from '@/client/ui/tokens';
import type { JsonPath } from '@/shared/tenant/findings';
import type { SchemaNode } from '@/shared/tenant/schemas/schema-node';
import { SortableList } from '../form/sortable-list';
import { IconAction, ToolButton } from '../kit/buttons';
import { type } from '../kit/look';
import { PanelGroup } from '../kit/panel';
import type { EditOptions } from '../state/draft-types';
import { withValueIn } from '../state/site-values';
import { useValue } from '../state/use-value';
import { announce, moveFocus } from './editor-store';
import type { DraftBlock } from './tree/block-lists';

const WIDEST = 6;

/** The width of equal columns: one from which a slider can go both ways. */
const EVEN = 3;

const Row = styled.div`
  display: flex;
  align-items: center;
  gap: 6px;
  font-size: ${type.label};
  font-variant-numeric: tabular-nums;
  white-space: nowrap;

  input {
    flex: 1;
    min-inline-size: 0;
    block-size: 24px;
    accent-color: ${color.brandText};
  }

  small {
    inline-size: 36px;
    color: ${color.muted};
    font-size: inherit;
    text-align: end;
  }
`;

interface Column {
  blocks: DraftBlock[];
  width: number;
}

/** Edits `columns` and `widths` as one list, since the two must have the same length and order. */
export function ColumnsField({
  file,
  path,
  shape,
}: {
  file: string;
  path: JsonPath;
  shape: SchemaNode;
}): ReactNode {
  const [block = {}, setBlock] = useValue<{ columns?: DraftBlock[][]; widths?: number[] }>(file, path);
  const { columns: lists = [], widths = [] } = block;
  const columns = lists.map((blocks, index): Column => ({ blocks, width: widths[index] ?? EVEN }));
  const total = columns.reduce((sum, { width }) => sum + width, 0);

  function save(next: Column[], options: EditOptions): void {
    const shares = next.map(({ width }) => width);
    const whole = { ...block, columns: next.map(({ blocks }) => blocks) };
    setBlock(
      withValueIn(
        whole,
        ['widths'],
        shares.every((share) => share === EVEN) ? undefined : shares,
      ) as typeof block,
      options,
    );
  }

  function remove(index: number): void {
    const rest = columns.filter((_column, at) => at !== index);
    const heir = Math.max(0, index - 1);
    const joined = columns.slice(heir, heir + 2).flatMap(({ blocks }) => blocks);
    save(
      rest.map((column, at) => (at === heir ? { ...column, blocks: joined } : column)),
      { label: 'Remove a column' },
    );
    announce(`Removed column ${index + 1}. Its blocks are in column ${heir + 1}.`);
    moveFocus('inspector');
  }

  return (
    <PanelGroup
      title="Columns and their widths"
      hint="The blocks of a column that you remove join the one beside it."
    >
      <SortableList
        label="Columns"
        items={lists}
        nameOf={(_list, index) => `Column ${index + 1}`}
        onMove={(from, to) => save(arrayMove(columns, from, to), { label: 'Move a column' })}
      >
        {(blocks, index, handle) => {
          const width = widths[index] ?? EVEN;
          const share = `${Math.round((100 * width) / total)}%`;
          return (
            <Row>
              {handle}
              Column {index + 1}
              <input
                type="range"
                aria-label={`Width of column ${index + 1}`}
                aria-valuetext={share}
                min={1}
                max={Math.max(WIDEST, ...widths)}
                value={width}
                onChange={({ target }) =>
                  save(
                    columns.map((column, at) =>
                      at === index ? { blocks, width: target.valueAsNumber } : column,
                    ),
                    {
                      label: 'Change a column’s width',
                      coalesce: true,
                    },
                  )
                }
              />
              <small aria-hidden>{share}</small>
              <IconAction
                icon={Trash2}
                label={`Remove column ${index + 1}`}
                disabled={columns.length < 2}
                onClick={() => remove(index)}
              />
            </Row>
          );
        }}
      </SortableList>
      <ToolButton
        disabled={columns.length >= (shape.properties?.columns?.maxItems ?? Infinity)}
        onClick={() =>
          save([...columns, { blocks: [], width: columns.at(-1)?.width ?? EVEN }], { label: 'Add a column' })
        }
      >
        <Plus size={16} />
        Add column
      </ToolButton>
    </PanelGroup>
  );
}
