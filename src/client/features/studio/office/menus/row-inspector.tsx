import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { FLAGS_FILE } from '@/shared/site/site-files';
import type { JsonPath } from '@/shared/tenant/findings';
import { SHEET_ENTRY } from '@/shared/tenant/menus';
import { flagName } from '../features/flag-choices';
import { ProblemNotes } from '../form/problem-notes';
import { SchemaForm } from '../form/schema-form';
import { useFieldProblems } from '../form/use-field-problems';
import { IconAction, ToolButton } from '../kit/buttons';
import { Hint, PanelBody, PanelHeading } from '../kit/panel';
import { useGoTo } from '../state/use-go-to';
import { useStudio } from '../state/use-studio';
import { useView } from '../state/use-view';
import { LAYOUT_FILE } from './add-to-menu';
import { rowAt } from './edit-rows';
import type { MenuRow } from './menu-rows';
import { itemFor, pathIn, useMenuName, useOpenPlace } from './selection';
import { useMenuEditor } from './use-menu';
import { useRowFacts } from './use-row-facts';
import { builtInEntry } from './usual-menu';
import { WrittenRow } from './written-row';

function keysOf({ item: { entry, icon, image }, rows }: MenuRow): string[] {
  // An item may have only one of the two.
  const icons = [...(icon || !image ? ['icon'] : []), ...(image || !icon ? ['image'] : [])];
  if (entry === SHEET_ENTRY) return ['label', ...icons];
  return ['label', ...(entry || rows ? [] : ['link']), ...icons, 'when'];
}

/** Those of the item as a whole, which no field of it shows. */
function OwnProblems({ path }: { path: JsonPath }): ReactNode {
  return <ProblemNotes {...useFieldProblems(LAYOUT_FILE, path, () => true)} />;
}

export function RowInspector(): ReactNode {
  const { setView } = useView();
  const { flags, schemas } = useStudio();
  const goTo = useGoTo();
  const editor = useMenuEditor(useMenuName());
  const factsOf = useRowFacts(editor);
  const place = useOpenPlace(editor.name, editor.rows);
  const row = place && rowAt(editor.rows, place);
  if (!place || !row) return null;
  const { title, absence } = factsOf(row);
  const builtIn = builtInEntry(row.item.entry, editor.name);
  const item = schemas.files[LAYOUT_FILE]?.properties?.menus?.properties?.[editor.name]?.items;
  const label = {
    ...item?.properties?.label,
    default: builtIn && factsOf({ item: { entry: builtIn.id } }).title,
    'x-form': { help: '' },
  };
  const schema = { ...item, properties: { ...item?.properties, label } };
  const toFlag = absence?.kind === 'flag' && goTo(FLAGS_FILE, ['enabled', absence.flag]);

  return (
    <>
      <PanelHeading title={<bdi>{title}</bdi>}>
        <IconAction
          icon={X}
          label="Close"
          onClick={() => setView({ item: itemFor(editor.name), field: undefined })}
        />
      </PanelHeading>
      <PanelBody>
        {builtIn && (
          <Hint>
            The built-in entry “{builtIn.name}”. It keeps its own icon, and its name in every language, until
            you give it others.
          </Hint>
        )}
        {row.item.entry === SHEET_ENTRY && (
          <Hint>It always stays, because it leads to all that the bar has no room for.</Hint>
        )}
        {absence && (
          <Hint role="status">
            Not on the site now.{' '}
            {absence.kind === 'flag'
              ? `“${flagName(flags, absence.flag)}” is switched off under Features`
              : absence.text}
            .
          </Hint>
        )}
        {toFlag && <ToolButton onClick={toFlag}>Go to that feature</ToolButton>}
        {row.path && <OwnProblems path={pathIn(editor.name, row)} />}
        <WrittenRow key={itemFor(editor.name, place)} editor={editor} place={place}>
          {(path) => <SchemaForm file={LAYOUT_FILE} path={path} schema={schema} only={keysOf(row)} />}
        </WrittenRow>
      </PanelBody>
    </>
  );
}
