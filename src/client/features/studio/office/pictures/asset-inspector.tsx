import { Replace, Trash2, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Row } from '@/client/ui/layout';
import { assetKindOf, extensionOf } from '@/shared/site/asset-kinds';
import { assetFile } from '@/shared/site/asset-names';
import { ProblemNotes } from '../form/problem-notes';
import { useFieldProblems } from '../form/use-field-problems';
import { useIsNarrow } from '../frame/use-is-narrow';
import { IconAction, ToolButton } from '../kit/buttons';
import { Hint, PanelBody, PanelGroup, PanelHeading } from '../kit/panel';
import { useStudioSession } from '../state/studio-context';
import { useDraft } from '../state/use-draft';
import { useView } from '../state/use-view';
import { AssetPreview } from './asset-preview';
import { assetUses } from './asset-uses';
import { DeleteDialog } from './delete-dialog';
import { renamed, replaced } from './edit-assets';
import { FocusField } from './focus-field';
import { focusAt, focusPlaces, withFocus } from './focus-places';
import { shortName } from './kinds';
import { NameField } from './name-field';
import { PlacesOfUse } from './places-of-use';
import { UploadButton } from './upload-button';
import { UploadList } from './upload-list';
import { isUsed, type LibraryFile, useLibrary } from './use-library';
import { useStoreFile } from './use-upload';

function Details({ file, taken }: { file: LibraryFile; taken: string[] }): ReactNode {
  const { name, uses, heldBy } = file;
  const { info, draft, view } = useStudioSession();
  const [files, editFiles] = useDraft((state) => [state.files, state.editFiles] as const);
  const [isDeleting, setIsDeleting] = useState(false);
  // The panel, which shows how an upload is going, is covered there.
  const isNarrow = useIsNarrow();
  const store = useStoreFile();
  const problems = useFieldProblems(assetFile(name), []);
  const [kind, short] = [assetKindOf(name), shortName(name)];
  const open = (item?: string): void => view.getState().setView({ item });

  const rename = (to: string): void => {
    editFiles(renamed(files, uses, name, to), `Rename ${short}`);
    open(to);
  };
  const replace = (key: string): void => {
    const extension = extensionOf(name);
    if (heldBy && extensionOf(key) !== extension)
      throw new Error(`It has to be a ${extension} file too, because ${heldBy} uses that name.`);
    // The draft may have changed while the file was on its way.
    const latest = draft.getState().files;
    const result = replaced(latest, assetUses(info.schemas, latest).get(name) ?? [], name, key);
    editFiles(result.files, `Replace ${short}`);
    if (view.getState().item === name) open(result.name);
  };
  const remove = (): void => {
    editFiles({ [assetFile(name)]: null }, `Delete ${short}`);
    open();
  };

  const places = focusPlaces(info.schemas, files, uses);
  const points = new Set(places.map((place) => focusAt(files, place)));
  return (
    <>
      <PanelHeading title={<bdi>{short}</bdi>}>
        <IconAction icon={X} label="Close" onClick={() => open()} />
      </PanelHeading>
      <PanelBody>
        <AssetPreview fileKey={String(files[assetFile(name)])} showsContent={places.length === 0} />
        <ProblemNotes {...problems} />
        {places.length > 0 && (
          <FocusField
            label="Focal point"
            hint={
              points.size > 1
                ? 'Its uses have different points. Moving the ring gives them all this one.'
                : undefined
            }
            image={name}
            value={[...points].find(Boolean)}
            onChange={(focus) => editFiles(withFocus(files, places, focus), 'Move the focal point')}
          />
        )}
        {kind === 'image' && places.length === 0 && !file.role && (
          <Hint>It gets a focal point once a block, a banner or a card uses it.</Hint>
        )}
        <NameField file={file} taken={taken} onRename={rename} />
        <PanelGroup title="Where it is used">
          <PlacesOfUse file={file} />
        </PanelGroup>
        <Row $justify="space-between">
          <UploadButton kind={kind} onFiles={([chosen]) => chosen && store(chosen, kind, replace)}>
            <Replace size={16} /> Replace
          </UploadButton>
          <ToolButton $tone="danger" onClick={isUsed(file) ? () => setIsDeleting(true) : remove}>
            <Trash2 size={16} /> Delete
          </ToolButton>
        </Row>
        {isNarrow && <UploadList />}
      </PanelBody>
      {isDeleting && <DeleteDialog file={file} onDelete={remove} onClose={() => setIsDeleting(false)} />}
    </>
  );
}

export function AssetInspector(): ReactNode {
  const library = useLibrary();
  const file = library.get(useView().item ?? '');
  // By its content, so that the name's box keeps the focus through a rename.
  const key = useDraft(({ files }) => file && files[assetFile(file.name)]);
  return file && <Details key={String(key)} file={file} taken={[...library.keys()]} />;
}
