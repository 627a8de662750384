import { type ComponentProps, type ReactNode, useRef } from 'react';
import { type AssetKind, EXTENSIONS } from '@/shared/site/asset-kinds';
import { ToolButton } from '../kit/buttons';

interface Props extends ComponentProps<typeof ToolButton> {
  kind?: AssetKind;
  multiple?: boolean;
  onFiles: (files: File[]) => void;
}

/** Opens the system's file chooser. An iPhone turns a HEIC photo into a JPEG, because the list of types lacks HEIC. */
export function UploadButton({ kind, multiple, onFiles, ...button }: Props): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <ToolButton {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        hidden
        multiple={multiple}
        accept={(kind ? EXTENSIONS[kind] : Object.values(EXTENSIONS).flat()).join()}
        onChange={({ target }) => {
          onFiles(Array.from(target.files ?? []));
          // Or choosing the same file again would be no change.
          target.value = '';
        }}
      />
    </>
  );
}
