import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { type AssetKind, assetKindOf } from '@/shared/site/asset-kinds';
import { PANEL_PADDING } from '../kit/look';
import { PanelHeading } from '../kit/panel';
import { Segmented } from '../kit/segmented';
import { Switch } from '../kit/switch';
import { useView } from '../state/use-view';
import { AssetBrowser } from './asset-browser';
import { KINDS } from './kinds';
import { isUsed, type LibraryFile, useLibrary } from './use-library';
import { useUpload } from './use-upload';
import { useWhileShown } from './use-while-shown';

const KIND_OPTIONS = Object.entries(KINDS).map(([kind, { many }]) => ({
  value: kind as AssetKind,
  label: many,
}));

const Browser = styled(AssetBrowser)`
  flex: 1 0 auto;
  padding: ${PANEL_PADDING};
`;

function noteOn(file: LibraryFile | undefined): string {
  if (!file || !isUsed(file)) return 'Not used';
  const { role, uses } = file;
  return (
    role ??
    (uses.length === 0 ? 'Game picture' : `Used in ${uses.length} ${uses.length === 1 ? 'place' : 'places'}`)
  );
}

export function PicturesPanel(): ReactNode {
  const { item, setView } = useView();
  const library = useLibrary();
  const upload = useUpload();
  const [chosenKind, setKind] = useState<AssetKind>('image');
  const [onlyUnused, setOnlyUnused] = useState(false);
  const kind = (item && library.has(item) && assetKindOf(item)) || chosenKind;
  const show = (shown: AssetKind, name?: string): void => {
    setKind(shown);
    setView({ item: name });
  };
  const open = useWhileShown((name: string) => show(assetKindOf(name) ?? kind, name));
  const showKindOf = useWhileShown((name: string) => setKind(assetKindOf(name) ?? kind));
  const unused = new Set([...library.values()].filter((file) => !isUsed(file)).map(({ name }) => name));

  return (
    <>
      <PanelHeading title="Pictures and files" />
      <Browser
        kind={kind}
        takesAnyKind
        selected={item}
        only={onlyUnused ? (name) => unused.has(name) : undefined}
        noteOf={(name) => noteOn(library.get(name))}
        onSelect={(name) => show(kind, name)}
        onFiles={(files) => upload(files, files.length === 1 ? open : showKindOf)}
        tools={
          <>
            <Segmented label="Kind of file" value={kind} options={KIND_OPTIONS} onChange={show} />
            <Switch label="Only unused" checked={onlyUnused} onChange={setOnlyUnused} />
          </>
        }
      />
    </>
  );
}
