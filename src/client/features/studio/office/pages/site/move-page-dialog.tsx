import { type ReactNode, useMemo, useState } from 'react';
import { Switch } from '@/client/features/studio/office/kit/switch';
import { useDraft } from '@/client/features/studio/office/state/use-draft';
import { useStudio } from '@/client/features/studio/office/state/use-studio';
import { type StudioPage, takenIn } from '../open-page';
import { AddressField } from './address-field';
import { addressProblem, typedAddress } from './addresses';
import { countLinks, LinkList } from './link-list';
import { closeDialog, type Outcome, PageDialog } from './page-dialog';
import { linksTo, movePage } from './page-edits';

export function MovePageDialog({ page }: { page: StudioPage }): ReactNode {
  const { schemas } = useStudio();
  const [files, isLive] = useDraft((draft) => [draft.files, page.file in draft.live] as const);
  const [text, setText] = useState(page.address);
  // Nobody has the address of a page that was never published.
  const [redirects, setRedirects] = useState(isLive);
  const [updatesLinks, setUpdatesLinks] = useState(true);
  const links = useMemo(() => linksTo(page.address, files, schemas), [page, files, schemas]);
  const to = typedAddress(text);
  const error = to === page.address ? undefined : addressProblem(to, takenIn(files));

  function move(): Outcome | undefined {
    if (to === page.address) closeDialog();
    if (to === page.address || error) return undefined;
    const moved = movePage(files, schemas, page, { to, redirects, updatesLinks });
    return {
      files: moved,
      label: `Move ${page.address} to ${to}`,
      said: `The page is now at ${to}.`,
      page: to,
    };
  }

  return (
    <PageDialog title="Change address" action="Change address" onSubmit={move}>
      <AddressField label="New address" text={text} error={error} onChange={setText} />
      <Switch
        label={`Redirect ${page.address} to the new address`}
        hint="Bookmarks, adverts and search results keep working."
        checked={redirects}
        onChange={setRedirects}
      />
      {links.length > 0 && (
        <>
          <Switch
            label={`Update ${countLinks(links)} on the site`}
            checked={updatesLinks}
            onChange={setUpdatesLinks}
          />
          <LinkList links={links} />
        </>
      )}
    </PageDialog>
  );
}
