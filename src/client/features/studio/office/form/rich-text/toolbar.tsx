import type { Editor } from '@tiptap/core';
import {
  Bold,
  Heading,
  ImagePlus,
  Italic,
  List,
  ListOrdered,
  type LucideIcon,
  Minus,
  Quote,
  RemoveFormatting,
  Strikethrough,
  Subscript,
  Superscript,
  Table,
  Underline,
  ALargeSmall,
} from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { IconAction } from '@/client/features/studio/office/kit/buttons';
import { Menu } from '@/client/features/studio/office/kit/menu';
import { AssetPicker } from '@/client/features/studio/office/pictures/asset-picker';
import { color } from '@/client/ui/tokens';
import { type Command, commandItem } from './commands';
import { LinkButton } from './link-button';

const Bar = styled.div`
  display: flex;
  padding: 2px;
  border-block-end: 1px solid ${color.line};

  > button {
    flex: 0 1 var(--studio-control, 44px);
    min-inline-size: 24px;
  }

  [data-active='true'] {
    background: ${color.brandSoft};
    color: ${color.brandText};
  }
`;

const HEADINGS = [
  ['Heading', 3],
  ['Subheading', 4],
  ['Small heading', 5],
] as const;

const RARE_MARKS: [label: string, mark: string, icon: LucideIcon][] = [
  ['Underline', 'underline', Underline],
  ['Strike through', 'strike', Strikethrough],
  ['Small print', 'small', ALargeSmall],
  ['Superscript', 'sup', Superscript],
  ['Subscript', 'sub', Subscript],
];

export function Toolbar({ editor, children }: { editor: Editor; children?: ReactNode }): ReactNode {
  const [isPicking, setPicking] = useState(false);
  const item = commandItem.bind(undefined, editor);
  const toggle = (label: string, icon: LucideIcon, name: string, command: Command): ReactNode => (
    <IconAction
      {...{ label, icon }}
      aria-pressed={editor.isActive(name)}
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => command(editor.chain().focus()).run()}
    />
  );
  return (
    <Bar role="group" aria-label="Formatting">
      <Menu
        align="start"
        trigger={
          <IconAction icon={Heading} label="Kind of paragraph" data-active={editor.isActive('heading')} />
        }
        items={[
          item('Paragraph', (chain) => chain.setParagraph(), { checked: !editor.isActive('heading') }),
          ...HEADINGS.map(([label, level]) =>
            item(label, (chain) => chain.setHeading({ level }), {
              checked: editor.isActive('heading', { level }),
            }),
          ),
        ]}
      />
      {toggle('Bold', Bold, 'bold', (chain) => chain.toggleBold())}
      {toggle('Italic', Italic, 'italic', (chain) => chain.toggleItalic())}
      {toggle('Bulleted list', List, 'bulletList', (chain) => chain.toggleBulletList())}
      {toggle('Numbered list', ListOrdered, 'orderedList', (chain) => chain.toggleOrderedList())}
      <LinkButton editor={editor} />
      <IconAction icon={ImagePlus} label="Add a picture" onClick={() => setPicking(true)} />
      <Menu
        label="More formatting"
        items={[
          item('Add a table', (chain) => chain.insertTable({ rows: 3, cols: 2 }), {
            icon: Table,
            disabled: editor.isActive('table'),
          }),
          item('Add a line', (chain) => chain.setHorizontalRule(), { icon: Minus }),
          item('Quotation', (chain) => chain.toggleBlockquote(), {
            icon: Quote,
            checked: editor.isActive('blockquote'),
            divided: true,
          }),
          ...RARE_MARKS.map(([label, mark, icon]) =>
            item(label, (chain) => chain.toggleMark(mark), { icon, checked: editor.isActive(mark) }),
          ),
          item('Clear the formatting', (chain) => chain.unsetAllMarks().clearNodes(), {
            icon: RemoveFormatting,
            divided: true,
          }),
        ]}
      />
      {children}
      {isPicking && (
        <AssetPicker
          kind="image"
          onClose={() => setPicking(false)}
          onPick={(src) => {
            const chain = editor.chain().focus().setImage({ src });
            // Selected, it shows the box for its description.
            chain.command(({ tr, commands }) => commands.setNodeSelection(tr.selection.from - 1)).run();
          }}
        />
      )}
    </Bar>
  );
}
