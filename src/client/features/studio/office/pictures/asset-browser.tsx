import { ImagePlus, SearchX, Upload } from 'lucide-react';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { foldForSearch } from '@/shared/name-search';
import { type AssetKind, assetKindOf } from '@/shared/site/asset-kinds';
import { assetFile } from '@/shared/site/asset-names';
import { FORMATS } from '@/shared/site/upload-faults';
import { EmptyState } from '../kit/empty-state';
import { SearchField } from '../kit/search-field';
import { Toolbar } from '../kit/wide';
import { useDraft } from '../state/use-draft';
import { AssetGrid } from './asset-grid';
import { DropZone } from './drop-zone';
import { KINDS } from './kinds';
import { UploadButton } from './upload-button';
import { UploadList } from './upload-list';
import { useAssets } from './use-assets';
import { usePastedFiles } from './use-pasted-files';

const Zone = styled(DropZone)`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: 12px;
  min-block-size: min(420px, 50vh);
`;

interface Props extends Omit<ComponentProps<typeof AssetGrid>, 'names'> {
  kind: AssetKind;
  /** Lets the Upload button choose a file of any kind. */
  takesAnyKind?: boolean;
  only?: (name: string) => boolean;
  /** Filters, beside the search box. */
  tools?: ReactNode;
  className?: string;
  onFiles: (files: File[]) => void;
}

/** The draft's files of one kind, to search and add to. What is new in the draft comes first, and what is in a folder last. */
export function AssetBrowser({
  kind,
  takesAnyKind,
  only,
  tools,
  className,
  onFiles,
  ...grid
}: Props): ReactNode {
  const [search, setSearch] = useState('');
  const live = useDraft((draft) => draft.live);
  const all = [...useAssets().keys()].filter((name) => assetKindOf(name) === kind);
  const words = foldForSearch(search).split(' ');
  const rank = (name: string): number => (assetFile(name) in live ? name.split('/').length : 0);
  const names = all
    .filter((name) => (only?.(name) ?? true) && words.every((word) => foldForSearch(name).includes(word)))
    .sort((a, b) => rank(a) - rank(b) || a.localeCompare(b, 'en', { numeric: true }));
  const take = (files: File[]): void => {
    setSearch('');
    onFiles(files);
  };
  usePastedFiles(take);
  const many = KINDS[kind].many.toLowerCase();

  return (
    <Zone className={className} onFiles={take}>
      <Toolbar>
        <SearchField label={`Search ${many}`} value={search} onChange={setSearch} />
        {tools}
        <UploadButton $tone="primary" kind={takesAnyKind ? undefined : kind} multiple onFiles={take}>
          <Upload size={16} /> Upload
        </UploadButton>
      </Toolbar>
      <UploadList />
      {names.length > 0 && <AssetGrid names={names} {...grid} />}
      {all.length === 0 && (
        <EmptyState
          icon={ImagePlus}
          title={`No ${many} yet`}
          message={`Drop files here, paste them, or press Upload. They can be ${FORMATS[kind]}.`}
        />
      )}
      {all.length > 0 && names.length === 0 && (
        <EmptyState
          icon={SearchX}
          title={`No ${many} match`}
          message="Try another word, or upload a new file."
        />
      )}
    </Zone>
  );
}
