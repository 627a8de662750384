import type { Editor } from '@tiptap/core';
import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { ToolButton } from '@/client/features/studio/office/kit/buttons';
import { Field, Input } from '@/client/features/studio/office/kit/field';
import { Menu } from '@/client/features/studio/office/kit/menu';
import { color } from '@/client/ui/tokens';
import { asText } from '../field-props';
import { commandItem } from './commands';

const Tools = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  align-items: end;
  gap: 8px;
  padding: 8px;
  border-block-start: 1px solid ${color.line};
`;

/** What can be done to the picture or the table that the cursor is at. */
export function SelectionTools({ editor }: { editor: Editor }): ReactNode {
  const node = ['image', 'table'].find((name) => editor.isActive(name));
  if (!node) return null;
  const [attribute, label] =
    node === 'image' ? ['alt', 'Describe this picture'] : ['caption', 'Caption of the table'];
  const item = commandItem.bind(undefined, editor);
  return (
    <Tools>
      <Field label={label}>
        {(control) => (
          <Input
            {...control}
            dir="auto"
            value={asText(editor.getAttributes(node)[attribute]) ?? ''}
            onChange={({ target }) => {
              const chain = editor.chain().updateAttributes(node, { [attribute]: target.value });
              (node === 'image' ? chain.setNodeSelection(editor.state.selection.from) : chain).run();
            }}
          />
        )}
      </Field>
      {node === 'table' && (
        <Menu
          trigger={
            <ToolButton>
              Table <ChevronDown size={14} />
            </ToolButton>
          }
          items={[
            item('Add a row below', (chain) => chain.addRowAfter()),
            item('Add a column after', (chain) => chain.addColumnAfter()),
            item('Headings in the first row, or not', (chain) => chain.toggleHeaderRow()),
            item('Merge or split cells', (chain) => chain.mergeOrSplit(), {
              disabled: !editor.can().mergeOrSplit(),
            }),
            item('Remove the row', (chain) => chain.deleteRow(), { danger: true, divided: true }),
            item('Remove the column', (chain) => chain.deleteColumn(), { danger: true }),
            item('Remove the table', (chain) => chain.deleteTable(), { danger: true }),
          ]}
        />
      )}
    </Tools>
  );
}
