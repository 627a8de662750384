import { EditorContent } from '@tiptap/react';
import { Maximize2 } from 'lucide-react';
import { type AriaAttributes, type ReactNode, useState } from 'react';
import { IconAction, ToolButton } from '@/client/features/studio/office/kit/buttons';
import { Hint } from '@/client/features/studio/office/kit/panel';
import { Dialog } from '@/client/ui/dialog';
import { Stack } from '@/client/ui/layout';
import { directionOf } from '@/shared/wording/languages';
import { ProblemNotes } from '../problem-notes';
import { EditorBox } from './editor-box';
import { SelectionTools } from './selection-tools';
import { Toolbar } from './toolbar';
import { useRichText } from './use-rich-text';

interface Props {
  control: AriaAttributes & { id: string };
  label: string;
  html: string;
  onChange: (html: string | undefined) => void;
  placeholder?: string;
  language?: string;
}

export function RichTextEditor({
  control,
  label,
  html,
  onChange,
  placeholder,
  language = 'en',
}: Props): ReactNode {
  const [isLarge, setLarge] = useState(false);
  const { editor, loss, acceptLoss, picturesLeftOut } = useRichText(html, onChange, {
    role: 'textbox',
    'aria-multiline': 'true',
    'aria-label': label,
    'aria-invalid': String(control['aria-invalid'] ?? false),
    'aria-describedby': control['aria-describedby'] ?? '',
    'aria-placeholder': placeholder ?? '',
    tabindex: '0',
    lang: language,
    dir: html || placeholder ? 'auto' : directionOf(language),
  });
  function resize(toLarge: boolean): void {
    setLarge(toLarge);
    setTimeout(() => editor.isDestroyed || editor.commands.focus());
  }
  const box = (
    <Stack $gap={6}>
      <EditorBox data-large={isLarge} data-invalid={control['aria-invalid']} data-empty={editor.isEmpty}>
        {!loss && (
          <Toolbar editor={editor}>
            {!isLarge && (
              <IconAction icon={Maximize2} label="Edit in a larger window" onClick={() => resize(true)} />
            )}
          </Toolbar>
        )}
        <EditorContent editor={editor} />
        {!loss && <SelectionTools editor={editor} />}
      </EditorBox>
      {loss && (
        <>
          <ProblemNotes
            warning={`This text has ${loss} that cannot be edited here. Your first change would remove it.`}
          />
          <ToolButton onClick={acceptLoss}>Edit anyway</ToolButton>
        </>
      )}
      {picturesLeftOut > 0 && (
        <Hint role="status">
          {picturesLeftOut === 1 ? 'A pasted picture was' : 'The pasted pictures were'} left out, because the
          site shows only those in your library. Use “Add a picture”.
        </Hint>
      )}
    </Stack>
  );
  if (!isLarge) return box;
  return (
    <Dialog wide title={label} onClose={() => resize(false)}>
      <Stack $gap={12}>
        {' '}
        {box}
        <ToolButton $tone="primary" style={{ justifySelf: 'end' }} onClick={() => resize(false)}>
          Done
        </ToolButton>
      </Stack>
    </Dialog>
  );
}
