import type { Editor } from '@tiptap/core';
import { Link2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { IconAction, ToolButton } from '@/client/features/studio/office/kit/buttons';
import { Popover } from '@/client/features/studio/office/kit/popover';
import { LinkField } from '@/client/features/studio/office/menus/link-field';
import { Stack } from '@/client/ui/layout';
import { asText } from '../field-props';
import { focusOnceClosed } from './commands';

/** Links the selected words. With none selected, it writes the page's name. */
export function LinkButton({ editor }: { editor: Editor }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const current = asText(editor.getAttributes('link').href);
  function apply(href: string | undefined, title?: string): void {
    const chain = editor.chain().extendMarkRange('link');
    if (!href) chain.unsetLink();
    else if (current ?? !editor.state.selection.empty) chain.setLink({ href });
    else
      chain.insertContent({
        type: 'text',
        text: title ?? href.replace(/^(mailto|tel):/, ''),
        marks: [{ type: 'link', attrs: { href } }],
      });
    focusOnceClosed(editor);
    chain.run();
    setOpen(false);
  }
  return (
    <Popover
      label="Link"
      open={isOpen}
      onOpenChange={setOpen}
      trigger={
        <IconAction
          icon={Link2}
          label={current ? 'Change the link' : 'Add a link'}
          data-active={current !== undefined}
        />
      }
    >
      <Stack $gap={10}>
        <LinkField label="Leads to" value={current} onChange={apply} />
        {current && <ToolButton onClick={() => apply(undefined)}>Remove the link</ToolButton>}
      </Stack>
    </Popover>
  );
}
