import type { ChainedCommands, Editor } from '@tiptap/core';
import type { MenuItem } from '@/client/features/studio/office/kit/menu';

export type Command = (chain: ChainedCommands) => ChainedCommands;

/** A menu or a popover gives the focus to its button as it closes. This sends it on to the text. */
export function focusOnceClosed(editor: Editor): void {
  const button = editor.view.dom.closest('[data-large]')?.querySelector('[aria-expanded="true"]');
  button?.addEventListener('focus', () => editor.isDestroyed || editor.view.focus(), { once: true });
}

export function commandItem(
  editor: Editor,
  label: string,
  command: Command,
  rest?: Partial<MenuItem>,
): MenuItem {
  const onSelect = (): void => {
    focusOnceClosed(editor);
    command(editor.chain()).run();
  };
  return { label, onSelect, ...rest };
}
