import { type Static, Type } from '@sinclair/typebox';
import { BACKDROP_STYLES } from '@/shared/art-urls';
import { MOTIF_NAMES } from '@/shared/art/motif-names';
import { closedObject, oneOf } from '@/shared/schema-parts';
import { labelled } from './labelled';
import { localised, stringOf } from './parts';

export const SCHEDULE = {
  startsAt: labelled(
    'Starts',
    Type.Optional(stringOf('dateTime', 'When it starts, in the brand\'s time zone: "2027-01-31 18:00".')),
    { help: '' },
  ),
  endsAt: labelled(
    'Ends',
    Type.Optional(stringOf('dateTime', 'When it is over. A date alone means the start of that day.')),
    { help: '' },
  ),
};

/** One of the brand's own pictures. `artworkOf` turns it into what a browser needs. */
export const ARTWORK = {
  image: labelled('Picture', Type.Optional(localised('image', 'A picture in assets/.')), { help: '' }),
  phoneImage: labelled(
    'Picture on phones',
    Type.Optional(localised('image', 'Takes its place on screens narrower than 640 px.')),
    { rare: true, help: 'A taller or simpler picture for small screens.' },
  ),
  alt: labelled(
    'Picture description',
    Type.Optional(
      localised('text', 'What the picture shows, with any words in it. "" marks it as decoration.', {
        'x-keeps-blank': true,
      }),
    ),
    { needs: 'image', help: 'What it shows, with any words in it, for people who cannot see it.' },
  ),
  focus: labelled(
    'Focal point',
    Type.Optional(
      localised('focus', 'The point to keep where the picture is cropped: "70% 30%" or "top right".'),
    ),
    { needs: 'image', help: 'The part to keep where the picture is cropped.' },
  ),
};

export const PICTURE = {
  ...ARTWORK,
  art: labelled(
    'Generated art',
    Type.Optional(
      closedObject(
        {
          motif: labelled('Subject', oneOf(MOTIF_NAMES, { description: 'The subject.' })),
          colour: Type.Optional(stringOf('colour', "The scene's colour. Defaults to the brand's.")),
          backdrop: labelled(
            'Scenery',
            Type.Optional(oneOf(BACKDROP_STYLES, { description: "The scenery. Defaults to the theme's." })),
          ),
        },
        { description: 'Steers the art that is generated when there is no image.', 'x-shorthand': 'motif' },
      ),
    ),
    { help: 'Drawn for you when there is no picture.' },
  ),
};

export type WithArtwork = Static<ReturnType<typeof closedObject<typeof ARTWORK>>>;
export type Pictured = Static<ReturnType<typeof closedObject<typeof PICTURE>>>;
export type Scheduled = Static<ReturnType<typeof closedObject<typeof SCHEDULE>>>;

export const SMALL_PRINT = labelled(
  'Small print',
  Type.Optional(
    localised('text', 'The terms that go with it, such as an age limit. They are always shown whole.'),
  ),
  { paragraph: true },
);

export const HEADING = localised('text', 'The heading.');

export const BUTTON_LINK = labelled(
  'Button link',
  Type.Optional(stringOf('link', 'Where its button leads: a path such as "/rng", or a full address.')),
  { help: '' },
);
