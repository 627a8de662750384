import { type Editor, getSchema } from '@tiptap/core';
import { useEditor } from '@tiptap/react';
import { useEffect, useMemo, useRef, useState } from 'react';
import { useStudioSession } from '@/client/features/studio/office/state/studio-context';
import { BRAND_FILES_PATH } from '@/shared/pictures/picture-urls';
import { assetsOf } from '@/shared/site/asset-names';
import { extensionsFor } from './extensions';
import { lossOf, readHtml, writeHtml } from './html';
import { cleanPasted } from './pasted-html';

interface RichText {
  editor: Editor;
  /** What an edit would drop. While there is any, the text cannot be edited. */
  loss?: string;
  acceptLoss: () => void;
  picturesLeftOut: number;
}

/** An editor that follows `html`, and calls `onChange` only for what its user does. */
export function useRichText(
  html: string,
  onChange: (html: string | undefined) => void,
  attributes: Record<string, string>,
): RichText {
  const { draft } = useStudioSession();
  const [picturesLeftOut, setPicturesLeftOut] = useState(0);
  const [acceptedFor, setAcceptedFor] = useState<string>();
  const [{ extensions, schema, content, transformPastedHTML }] = useState(() => {
    const urlOf = (name: string): string | undefined => {
      const key = assetsOf(draft.getState().files).get(name);
      return key && BRAND_FILES_PATH + key;
    };
    const all = extensionsFor(urlOf);
    const ownSchema = getSchema(all);
    return {
      extensions: all,
      schema: ownSchema,
      content: readHtml(html, ownSchema).toJSON() as object,
      transformPastedHTML: (pasted: string): string => {
        const clean = cleanPasted(pasted, (name) => urlOf(name) !== undefined);
        setPicturesLeftOut(clean.picturesLeftOut);
        return clean.html;
      },
    };
  });
  /** The HTML that the editor stands for: what it was given, or what it last wrote. */
  const shown = useRef(html);
  const editor = useEditor({
    extensions,
    content,
    editorProps: { attributes, transformPastedHTML },
    shouldRerenderOnTransaction: true,
    onUpdate({ editor: { state }, transaction }) {
      // A plug-in may repair a table when it is only clicked.
      if (!transaction.docChanged) return;
      shown.current = writeHtml(state.doc);
      onChange(shown.current || undefined);
    },
  });

  useEffect(() => {
    // The server spells the same text its own way, which must not move the cursor.
    const isSame = html === shown.current || readHtml(html, schema).eq(readHtml(shown.current, schema));
    shown.current = html;
    if (isSame || editor.isDestroyed) return;
    const next = readHtml(html, schema).toJSON() as object;
    editor.chain().setMeta('addToHistory', false).setContent(next, { emitUpdate: false }).run();
  }, [editor, html, schema]);

  const found = useMemo(() => lossOf(html, schema), [html, schema]);
  const loss = acceptedFor === html ? undefined : found;
  useEffect(() => editor.setEditable(!loss, false), [editor, loss]);
  return { editor, loss, acceptLoss: () => setAcceptedFor(html), picturesLeftOut };
}
