import { type Static, Type } from '@sinclair/typebox';
import { BACKDROP_STYLES } from '@/shared/art-urls';
import { MOTIF_NAMES } from '@/shared/art/motif-names';
import { closedObject, oneOf } from '@/shared/schema-parts';
import { localised, stringOf } from './parts';
import type { SchemaNode } from './schema-node';

export const SCHEDULE = {
  startsAt: Type.Optional(
    stringOf('dateTime', 'When it starts, in the brand\'s time zone: "2027-01-31 18:00".'),
  ),
  endsAt: Type.Optional(stringOf('dateTime', 'When it is over. A date alone means the start of that day.')),
};

/** One of the brand's own pictures. `artworkOf` turns it into what a browser needs. */
export const ARTWORK = {
  image: Type.Optional(localised('image', 'A picture in assets/.')),
  phoneImage: Type.Optional(localised('image', 'Takes its place on screens narrower than 640 px.')),
  alt: Type.Optional(
    localised('text', 'What the picture shows, with any words in it. "" marks it as decoration.', {
      'x-keeps-blank': true,
    }),
  ),
  focus: Type.Optional(
    localised('focus', 'The point to keep where the picture is cropped: "70% 30%" or "top right".'),
  ),
};

export const PICTURE = {
  ...ARTWORK,
  art: Type.Optional(
    closedObject(
      {
        motif: oneOf(MOTIF_NAMES, { description: 'The subject.' }),
        colour: Type.Optional(stringOf('colour', "The scene's colour. Defaults to the brand's.")),
        backdrop: Type.Optional(
          oneOf(BACKDROP_STYLES, { description: "The scenery. Defaults to the theme's." }),
        ),
      },
      { description: 'Steers the art that is generated when there is no image.', 'x-shorthand': 'motif' },
    ),
  ),
};

export type WithArtwork = Static<ReturnType<typeof closedObject<typeof ARTWORK>>>;
export type Pictured = Static<ReturnType<typeof closedObject<typeof PICTURE>>>;
export type Scheduled = Static<ReturnType<typeof closedObject<typeof SCHEDULE>>>;

/** Whether this is the schema of an object that spreads `ARTWORK`. */
export function hasArtwork({ properties }: SchemaNode): boolean {
  return properties?.phoneImage?.['x-kind'] === 'image';
}

export const SMALL_PRINT = Type.Optional(
  localised('text', 'The terms that go with it, such as an age limit. They are always shown whole.'),
);

export const HEADING = localised('text', 'The heading.');

export const BUTTON_LINK = Type.Optional(
  stringOf('link', 'Where its button leads: a path such as "/rng", or a full address.'),
);
