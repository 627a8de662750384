import { type Static, Type } from '@sinclair/typebox';

export const PictureFile = Type.Object({
  url: Type.String(),
  width: Type.Optional(
    Type.Integer({ description: 'In pixels, upright. Unknown for a picture on another site.' }),
  ),
  height: Type.Optional(Type.Integer()),
  colour: Type.Optional(
    Type.String({
      description: 'Its average colour, to show while it loads. Only an opaque picture has one.',
    }),
  ),
});

export const ShownPicture = Type.Object(
  {
    ...PictureFile.properties,
    alt: Type.String({ description: 'What it shows. Empty if it is decoration.' }),
    focus: Type.Optional(Type.String({ description: 'The point that a crop keeps, as a CSS position.' })),
    phone: Type.Optional(PictureFile),
  },
  { description: "One of the brand's own pictures. `phone` takes its place on a narrow screen." },
);

export type PictureFile = Static<typeof PictureFile>;
export type ShownPicture = Static<typeof ShownPicture>;

/** What was measured of each of a brand's pictures, by its address. */
export type MeasuredPictures = Record<string, Omit<PictureFile, 'url'>>;
