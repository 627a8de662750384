import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Stack } from '@/client/ui/layout';
import { assetKindOf, extensionOf } from '@/shared/site/asset-kinds';
import { assetFile, FIXED_PICTURES, stemOf } from '@/shared/site/asset-names';
import { ProblemNotes } from '../form/problem-notes';
import { useFieldProblems } from '../form/use-field-problems';
import { IconAction } from '../kit/buttons';
import { Field } from '../kit/field';
import { useDraft } from '../state/use-draft';
import { replaced } from './edit-assets';
import { FileSlot } from './file-slot';
import { useAssetUses } from './use-asset-uses';

const HINTS: Record<string, string> = {
  logo: "Without one, the header shows the brand's icon and name.",
  'logo-dark': 'For dark mode and dark headers, if the logo would be lost there.',
  icon: 'A square picture, for browser tabs and home screens.',
  share: 'Shown in chats and social posts. Best at 1200 × 630.',
};

function BrandPicture({ stem, label }: { stem: string; label: string }): ReactNode {
  const [files, editFiles] = useDraft((draft) => [draft.files, draft.editFiles] as const);
  const [name, uses = []] =
    [...useAssetUses()].find(
      ([each]) => stemOf(each).toLowerCase() === stem && assetKindOf(each) === 'image',
    ) ?? [];
  const problems = useFieldProblems(assetFile(name ?? stem), []);
  const what = label.toLowerCase();
  const pick = (chosen: string): void => {
    const key = String(files[assetFile(chosen)]);
    editFiles(
      name ? replaced(files, uses, name, key).files : { [assetFile(stem + extensionOf(key))]: key },
      `Change the ${what}`,
    );
  };
  return (
    <Stack $gap={5}>
      <Field label={label} hint={HINTS[stem]}>
        {(control) => (
          <FileSlot {...control} kind="image" label={label} name={name} onPick={pick}>
            {name && (
              <IconAction
                icon={X}
                label={`Remove the ${what}`}
                onClick={() => editFiles({ [assetFile(name)]: null }, `Remove the ${what}`)}
              />
            )}
          </FileSlot>
        )}
      </Field>
      <ProblemNotes {...problems} />
    </Stack>
  );
}

/** The logos, the icon and the share picture, which the site finds by their names. */
export function BrandPictures(): ReactNode {
  return [...FIXED_PICTURES].map(([stem, label]) => <BrandPicture key={stem} stem={stem} label={label} />);
}
