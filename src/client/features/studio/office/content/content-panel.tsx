import { type LucideIcon, Settings2 } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { worstOf } from '../form/use-field-problems';
import { ListRow, RowList } from '../kit/list-row';
import { PanelBody, PanelHeading } from '../kit/panel';
import { useProblems } from '../state/use-problems';
import { useView } from '../state/use-view';
import { type ContentFile, itemOf, placeOf } from './content-lists';
import { ItemList } from './item-list';

function SettingsRow({ file, slot, title }: ContentFile): ReactNode {
  const { item, persona, setView } = useView();
  const name = itemOf(file, []);
  return (
    <RowList>
      <ListRow
        icon={Settings2}
        title={`${title} settings`}
        selected={item === name}
        mark={worstOf(useProblems(file).filter(({ path }) => itemOf(file, path) === name))}
        onClick={() => setView({ item: name, ...placeOf(slot, undefined, persona) })}
      />
    </RowList>
  );
}

interface Props {
  heading: string;
  icon: LucideIcon;
  files: readonly ContentFile[];
}

export function ContentPanel({ heading, icon, files }: Props): ReactNode {
  const isAlone = files.flatMap(({ lists }) => lists).length === 1;
  return (
    <>
      <PanelHeading title={heading} />
      <PanelBody $gap={24}>
        {files.map((each) => (
          <Fragment key={each.file}>
            {each.lists.map((list) => (
              <ItemList key={list.title} content={list} icon={icon} isAlone={isAlone} />
            ))}
            {each.hasSettings && <SettingsRow {...each} />}
          </Fragment>
        ))}
      </PanelBody>
    </>
  );
}
