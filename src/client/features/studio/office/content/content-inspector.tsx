import { Pencil, X } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { itemLabel, plainText } from '@/shared/site/labels';
import { localise } from '@/shared/tenant/localised-text';
import { asText } from '../form/field-props';
import { textsOf } from '../form/localised-value';
import { SchemaForm } from '../form/schema-form';
import { IconAction, ToolButton } from '../kit/buttons';
import { Menu } from '../kit/menu';
import { Hint, PanelBody, PanelHeading } from '../kit/panel';
import { valueIn } from '../state/site-values';
import { useView } from '../state/use-view';
import { type ContentFile, type ContentList, itemOf, placeOf } from './content-lists';
import { StatusNote } from './item-status-note';
import { useContentList } from './use-content-list';
import { useReveal } from './use-reveal';

function Inspector({
  title,
  menu,
  children,
}: {
  title: string;
  menu?: ReactNode;
  children: ReactNode;
}): ReactNode {
  const { setView } = useView();
  return (
    <>
      <PanelHeading title={<bdi>{title}</bdi>}>
        {menu}
        <IconAction icon={X} label="Close" onClick={() => setView({ item: undefined })} />
      </PanelHeading>
      <PanelBody>{children}</PanelBody>
    </>
  );
}

function ItemInspector({ content }: { content: ContentList }): ReactNode {
  const list = useContentList(content);
  const { item: opened, language, persona, setView } = useView();
  const index = list.items.findIndex((_item, at) => list.nameOf(at) === opened);
  const builtIn = list.builtIn.find(({ name }) => name === opened)?.item;
  const item = list.items[index] ?? builtIn;

  // The canvas follows an item that a link has opened, and one whose fields send it to another page.
  const place =
    item === undefined ? undefined : JSON.stringify([opened, placeOf(content.slot, item, 'guest')]);
  const follow = useEffectEvent(() => setView(placeOf(content.slot, item, persona)));
  useEffect(() => {
    if (place) follow();
  }, [place]);

  useReveal(place, asText(valueIn(item, ['id'])), itemLabel(item, language));

  if (item === undefined) return null;
  if (builtIn) {
    const html = localise(textsOf(valueIn(item, ['content'])), language, language);
    const adopt = (): void => {
      list.add(item);
      setView({ item: list.nameOf(list.items.length), field: [...content.path, list.items.length, 'title'] });
    };
    return (
      <Inspector title={list.titleOf(item, 0)}>
        <Hint>This {list.noun} is built in. Your own version starts as a copy, and takes its place.</Hint>
        <ToolButton $tone="primary" disabled={list.isFull} onClick={adopt}>
          <Pencil size={16} /> Write your own version
        </ToolButton>
        {html
          .split('</p>')
          .filter(Boolean)
          .map((paragraph, at) => (
            <p key={at} dir="auto">
              {plainText(paragraph)}
            </p>
          ))}
      </Inspector>
    );
  }
  const actions = list.actionsOf(index, (copy) =>
    setView({ item: copy === undefined ? undefined : list.nameOf(copy) }),
  );
  return (
    <Inspector
      title={list.titleOf(item, index)}
      menu={<Menu label={`More for this ${list.noun}`} items={actions} />}
    >
      <StatusNote item={item} />
      <SchemaForm file={content.file} path={[...content.path, index]} />
    </Inspector>
  );
}

export function ContentInspector({ files }: { files: readonly ContentFile[] }): ReactNode {
  const { item } = useView();
  const settings = files.find(({ file, hasSettings }) => hasSettings && itemOf(file, []) === item);
  if (!settings)
    return files
      .flatMap(({ lists }) => lists)
      .map((list) => <ItemInspector key={list.file + list.title} content={list} />);
  return (
    <Inspector title={`${settings.title} settings`}>
      <SchemaForm file={settings.file} omit={settings.lists.flatMap(({ path }) => path)} />
    </Inspector>
  );
}
