import { type ReactNode, useState } from 'react';
import { Field } from '@/client/features/studio/office/kit/field';
import { LinkField } from '@/client/features/studio/office/menus/link-field';
import { useDraft } from '@/client/features/studio/office/state/use-draft';
import { useView } from '@/client/features/studio/office/state/use-view';
import { normalPath } from '@/shared/pages/page-path';
import { ITEMS } from '../items';
import { takenIn } from '../open-page';
import { AddressInput } from './address-field';
import { oldAddress, oldAddressProblem } from './addresses';
import { type Outcome, PageDialog } from './page-dialog';
import { redirecting, redirectsIn } from './page-edits';

export function RedirectDialog(): ReactNode {
  const files = useDraft((draft) => draft.files);
  const { page } = useView();
  const [text, setText] = useState('');
  const [to, setTo] = useState<string>();
  const [isTried, setIsTried] = useState(false);
  const from = oldAddress(text);
  const fromError = oldAddressProblem(from, takenIn(files));
  const toError = !to || normalPath(to) === from ? 'Choose the page that it should lead to.' : undefined;
  const replaced = redirectsIn(files).find((each) => normalPath(each.from ?? '') === from);

  function add(): Outcome | undefined {
    setIsTried(true);
    if (fromError ?? toError) return undefined;
    return {
      files: redirecting(files, from, to),
      label: 'Add a redirect',
      said: `${from} now leads to ${to}.`,
      page,
      item: ITEMS.redirects,
    };
  }

  return (
    <PageDialog title="New redirect" action="Add redirect" onSubmit={add}>
      <Field
        label="Old address"
        hint="Such as /summer-2026. You can paste a whole link."
        error={isTried ? fromError : undefined}
        warning={replaced && `It now leads to ${replaced.to}. This will replace that.`}
      >
        {(control) => (
          <AddressInput {...control} value={text} onChange={({ target }) => setText(target.value)} />
        )}
      </Field>
      <LinkField label="Leads to" error={isTried ? toError : undefined} value={to} onChange={setTo} />
    </PageDialog>
  );
}
