import { Type } from '@sinclair/typebox';
import { ICON_NAMES } from '@/shared/icon-names';
import { closedObject, oneOf } from '@/shared/schema-parts';
import { HEADING } from '@/shared/tenant/schemas/content-parts';
import { localised, stringOf } from '@/shared/tenant/schemas/parts';

export const TEXT = Type.Optional(localised('text', 'A paragraph. Line breaks are kept.'));

export const ICON = Type.Optional(oneOf(ICON_NAMES, { description: 'A built-in icon.' }));

export const LINK = stringOf('link', 'Where it leads: a path such as "/register", or a full address.');

export const HEADING_KEYS = {
  eyebrow: Type.Optional(localised('text', 'A few words above the heading.')),
  title: Type.Optional(HEADING),
  text: TEXT,
};

export const ALIGN = Type.Optional(
  oneOf(['start', 'center'], { description: 'How the heading and the buttons are aligned.' }),
);

export const SMALL_PRINT = Type.Optional(localised('text', 'Terms, which are always shown whole.'));

const Button = closedObject({
  label: localised('text', 'What it says.'),
  link: LINK,
  style: Type.Optional(
    oneOf(['primary', 'secondary', 'accent'], {
      description: 'By default the first button is primary, and the others secondary.',
    }),
  ),
});

export const ACTION_KEYS = {
  buttons: Type.Optional(
    Type.Array(Button, {
      description: 'Buttons. One whose page is closed to the visitor is left out.',
      maxItems: 3,
    }),
  ),
  smallPrint: SMALL_PRINT,
};

/** What a block may have above and below its items. */
export const SECTION_KEYS = { ...HEADING_KEYS, align: ALIGN, ...ACTION_KEYS };
