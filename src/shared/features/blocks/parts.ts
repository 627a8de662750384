import { Type } from '@sinclair/typebox';
import { ICON_NAMES } from '@/shared/icon-names';
import { closedObject, oneOf } from '@/shared/schema-parts';
import { HEADING } from '@/shared/tenant/schemas/content-parts';
import { labelled, rare } from '@/shared/tenant/schemas/labelled';
import { localised, stringOf } from '@/shared/tenant/schemas/parts';

export const TEXT = labelled('Text', Type.Optional(localised('text', 'A paragraph. Line breaks are kept.')), {
  paragraph: true,
  help: '',
});

export const ICON = labelled('Icon', Type.Optional(oneOf(ICON_NAMES, { description: 'A built-in icon.' })), {
  help: '',
});

export const LINK = labelled(
  'Link',
  stringOf('link', 'Where it leads: a path such as "/register", or a full address.'),
  { help: '' },
);

export const HEADING_KEYS = {
  eyebrow: labelled(
    'Line above the heading',
    Type.Optional(localised('text', 'A few words above the heading.')),
    { help: '' },
  ),
  title: Type.Optional(HEADING),
  text: TEXT,
};

export const ALIGN = labelled(
  'Alignment',
  Type.Optional(oneOf(['start', 'center'], { description: 'How the heading and the buttons are aligned.' })),
  { help: '', labels: { start: 'Left', center: 'Centre' } },
);

export const SMALL_PRINT = labelled(
  'Small print',
  Type.Optional(localised('text', 'Terms, which are always shown whole.')),
  { paragraph: true },
);

const Button = closedObject({
  label: labelled('Label', localised('text', 'What it says.'), { help: '' }),
  link: LINK,
  style: Type.Optional(
    oneOf(['primary', 'secondary', 'accent'], {
      description: 'By default the first button is primary, and the others secondary.',
    }),
  ),
});

export const ACTION_KEYS = {
  buttons: labelled(
    'Buttons',
    Type.Optional(
      Type.Array(Button, {
        description: 'Buttons. One whose page is closed to the visitor is left out.',
        maxItems: 3,
      }),
    ),
    { item: 'button', help: 'A button is left out for visitors who cannot open its page.' },
  ),
  smallPrint: SMALL_PRINT,
};

/** What a block may have above and below its items. */
export const SECTION_KEYS = {
  ...HEADING_KEYS,
  eyebrow: rare(HEADING_KEYS.eyebrow),
  align: ALIGN,
  ...ACTION_KEYS,
  smallPrint: rare(SMALL_PRINT),
};
