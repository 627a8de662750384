import { type ReactNode, useMemo, useState } from 'react';
import { Hint } from '@/client/features/studio/office/kit/panel';
import { LinkField } from '@/client/features/studio/office/menus/link-field';
import { useDraft } from '@/client/features/studio/office/state/use-draft';
import { useStudio } from '@/client/features/studio/office/state/use-studio';
import { useView } from '@/client/features/studio/office/state/use-view';
import { normalPath } from '@/shared/pages/page-path';
import { ITEMS } from '../items';
import type { StudioPage } from '../open-page';
import { nameOfPage } from '../use-page';
import { countLinks, LinkList } from './link-list';
import { type Outcome, PageDialog } from './page-dialog';
import { deletePage, linksTo } from './page-edits';

export function DeletePageDialog({ page }: { page: StudioPage }): ReactNode {
  const { schemas } = useStudio();
  const view = useView();
  const files = useDraft((draft) => draft.files);
  const [redirectTo, setRedirectTo] = useState<string>();
  const links = useMemo(
    () => linksTo(page.address, files, schemas).filter(({ file }) => file !== page.file),
    [page, files, schemas],
  );
  const name = nameOfPage(page, files, view.language);
  const error =
    redirectTo && normalPath(redirectTo) === page.address
      ? 'Choose another page than the one that you are deleting.'
      : undefined;

  const remove = (): Outcome | undefined =>
    error
      ? undefined
      : {
          files: deletePage(files, schemas, page, redirectTo),
          label: `Delete the page “${name}”`,
          said: `Deleted the page ${name}. Undo brings it back.`,
          page: normalPath(view.page) === page.address ? '/' : view.page,
          item: ITEMS.list,
        };

  return (
    <PageDialog title="Delete page" action="Delete page" isDanger onSubmit={remove}>
      <p>
        “<bdi>{name}</bdi>” leaves the site when this draft is published.{' '}
        {links.length > 0 ? `The site has ${countLinks(links)} to it:` : 'Nothing on the site links to it.'}
      </p>
      {links.length > 0 && (
        <>
          <LinkList links={links} />
          <Hint>
            Its menu entries are removed with it. Other links lead nowhere, unless you choose a page below.
          </Hint>
        </>
      )}
      <LinkField
        label="Send its visitors to (optional)"
        hint="Without this, they see “Page not found”."
        error={error}
        value={redirectTo}
        onChange={setRedirectTo}
      />
    </PageDialog>
  );
}
