import { type ReactNode, useState } from 'react';
import { Field, Input } from '@/client/features/studio/office/kit/field';
import { useDraft } from '@/client/features/studio/office/state/use-draft';
import { useStudio } from '@/client/features/studio/office/state/use-studio';
import { useView } from '@/client/features/studio/office/state/use-view';
import { MAX_PAGES } from '@/shared/pages/page-limits';
import { type StudioPage, takenIn } from '../open-page';
import { blocksOf, nameOfPage } from '../use-page';
import { AddressField } from './address-field';
import { addressFor, addressProblem, typedAddress } from './addresses';
import { LayoutChoice } from './layout-choice';
import { type Outcome, PageDialog } from './page-dialog';
import { addPage } from './page-edits';
import { type LayoutName, newPage } from './starting-layouts';

/** Makes a page from a starting layout or, given an `original`, as a copy. */
export function NewPageDialog({
  original,
  address: given,
}: {
  original?: StudioPage;
  address?: string;
}): ReactNode {
  const { blockSamples, defaults } = useStudio();
  const { language } = useView();
  const files = useDraft((draft) => draft.files);
  const [title, setTitle] = useState(original ? `Copy of ${nameOfPage(original, files, language)}` : '');
  const [typed, setTyped] = useState(given);
  const [layout, setLayout] = useState<LayoutName>('blank');
  const [isTried, setIsTried] = useState(false);

  const taken = takenIn(files);
  const text = typed ?? addressFor(title, taken);
  const [address, name] = [typedAddress(text), title.trim()];
  const titleError =
    taken.own.size >= MAX_PAGES
      ? `A brand can have ${MAX_PAGES} pages. Delete one first.`
      : name
        ? undefined
        : 'Give the page a title.';
  const addressError = addressProblem(address, taken);

  function create(): Outcome | undefined {
    setIsTried(true);
    if (titleError ?? addressError) return undefined;
    const page = original
      ? {
          ...(original.kind === 'own' && (files[original.file] as object)),
          title: name,
          blocks: blocksOf(original, files, defaults),
        }
      : newPage(layout, name, blockSamples);
    return {
      files: addPage(files, address, page),
      label: `Add the page “${name}”`,
      said: `Added the page ${name}.`,
      page: address,
    };
  }

  return (
    <PageDialog
      title={original ? 'Duplicate page' : 'New page'}
      action={original ? 'Duplicate' : 'Create page'}
      onSubmit={create}
    >
      <Field label="Title" error={isTried ? titleError : undefined}>
        {(control) => (
          <Input
            {...control}
            dir="auto"
            autoComplete="off"
            placeholder="Summer offer"
            value={title}
            onChange={({ target }) => setTitle(target.value)}
          />
        )}
      </Field>
      <AddressField
        label="Address"
        text={text}
        error={(isTried && name) || (typed && address !== '/') ? addressError : undefined}
        onChange={setTyped}
      />
      {!original && <LayoutChoice value={layout} onChange={setLayout} />}
    </PageDialog>
  );
}
