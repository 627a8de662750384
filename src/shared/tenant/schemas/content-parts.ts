import { type Static, Type } from '@sinclair/typebox';
import { BACKDROP_STYLES } from '@/shared/art-urls';
import { MOTIF_NAMES } from '@/shared/art/motif-names';
import { closedObject, oneOf } from '@/shared/schema-parts';
import { localised, stringOf } from './parts';

export const SCHEDULE = {
  startsAt: Type.Optional(
    stringOf('dateTime', 'When it starts, in the brand\'s time zone: "2027-01-31 18:00".'),
  ),
  endsAt: Type.Optional(stringOf('dateTime', 'When it is over. A date alone means the start of that day.')),
};

export const PICTURE = {
  image: Type.Optional(stringOf('image', 'A picture in assets/. Without one, art is generated.')),
  art: Type.Optional(
    closedObject(
      {
        motif: oneOf(MOTIF_NAMES, { description: 'The subject.' }),
        colour: Type.Optional(stringOf('colour', "The scene's colour. Defaults to the brand's.")),
        backdrop: Type.Optional(
          oneOf(BACKDROP_STYLES, { description: "The scenery. Defaults to the theme's." }),
        ),
      },
      { description: 'Steers the generated art.', 'x-shorthand': 'motif' },
    ),
  ),
};

export type Pictured = Static<ReturnType<typeof closedObject<typeof PICTURE>>>;
export type Scheduled = Static<ReturnType<typeof closedObject<typeof SCHEDULE>>>;

export const HEADING = localised('text', 'The heading.');

export const BUTTON_LINK = Type.Optional(
  stringOf('link', 'Where its button leads: a path such as "/rng", or a full address.'),
);
