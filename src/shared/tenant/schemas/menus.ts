import { type Static, type TObject, type TSchema, Type } from '@sinclair/typebox';
import { ICON_NAMES } from '@/shared/icon-names';
import { closedObject, oneOf } from '@/shared/schema-parts';
import ENTRY_IDS from '../menu-entries.generated.json' with { type: 'json' };
import { OTHER_ENTRIES, PHONE_BAR_ROOM, type SiteMenuName } from '../menus';
import { labelled } from './labelled';
import { localised, stringOf } from './parts';
import { When } from './when';

const MAX_ITEMS = 30;

const ITEM_KEYS = {
  entry: labelled(
    'Built-in entry',
    Type.Optional(
      oneOf([...ENTRY_IDS, OTHER_ENTRIES], {
        description: `A built-in entry, or "${OTHER_ENTRIES}" for every other one that this menu has.`,
        errorMessage:
          'docs/menus.md lists the built-in entries. For a page of your own, write {"label": "…", "link": "/path"}.',
      }),
    ),
    {
      help: '',
      labels: {
        [OTHER_ENTRIES]: 'All the other built-in entries',
        tiktok: 'TikTok',
        youtube: 'YouTube',
        whatsapp: 'WhatsApp',
        whatsapp2: 'WhatsApp 2',
        whatsapp3: 'WhatsApp 3',
        mall: 'Points mall',
        profit: 'Profit and loss',
      },
    },
  ),
  label: labelled(
    'Name',
    Type.Optional(localised('text', 'What it is called. A built-in entry has its own.')),
  ),
  link: Type.Optional(stringOf('link', 'Where an entry of your own leads.')),
  icon: labelled('Icon', Type.Optional(oneOf(ICON_NAMES, { description: 'One of the built-in icons.' })), {
    help: '',
  }),
  image: labelled('Own icon', Type.Optional(stringOf('image', 'An icon of your own, in assets/.')), {
    rare: true,
    help: 'A picture in place of a built-in icon.',
  }),
  when: Type.Optional(When),
  hidden: labelled(
    'Hidden',
    Type.Optional(Type.Boolean({ description: `Leaves it out, also of "${OTHER_ENTRIES}".` })),
    { help: 'Leaves it out of the menu.' },
  ),
};

export type MenuItemFile = Static<TObject<typeof ITEM_KEYS>> & { items?: MenuItemFile[] };

export type MenusFile = Partial<Record<SiteMenuName, MenuItemFile[]>>;

function listOf(items: TSchema, description: string): TSchema {
  const item = closedObject({ ...ITEM_KEYS, items }, { 'x-shorthand': 'entry' });
  return Type.Optional(Type.Array(item, { description, maxItems: MAX_ITEMS }));
}

const TOO_DEEP = Type.Optional(
  Type.Unsafe({
    not: {},
    description: 'Not allowed inside a group.',
    errorMessage: 'A menu nests one level, so a group cannot hold a group.',
  }),
);

const GROUP = labelled(
  'Entries in this group',
  listOf(TOO_DEEP, 'Makes it a group, which opens to show these.'),
  { item: 'entry' },
);

export const MenusSchema = Type.Unsafe<MenusFile>(
  closedObject(
    {
      top: labelled('Header menu', listOf(GROUP, "The header's menu."), { item: 'entry', help: '' }),
      phone: labelled(
        'Phone bar',
        listOf(GROUP, `The bar at the foot of a phone's screen: ${PHONE_BAR_ROOM} entries, and "Menu".`),
        { item: 'entry' },
      ),
      side: labelled(
        'Side menu',
        listOf(GROUP, 'The side navigation, or without one the shortcuts at the edge of a wide screen.'),
        { item: 'entry' },
      ),
      footer: labelled(
        'Footer links',
        listOf(GROUP, "The footer's links. Each group is a column. Legal links always stay."),
        { item: 'entry' },
      ),
    },
    {
      description:
        'Orders, groups, adds to and trims the menus. One that is left out has its built-in entries.',
    },
  ),
);
