import { type Static, Type } from '@sinclair/typebox';
import { closedObject } from '@/shared/schema-parts';
import { BUTTON_LINK, HEADING, PICTURE } from '@/shared/tenant/schemas/content-parts';
import { localised } from '@/shared/tenant/schemas/parts';

const PageSection = closedObject({
  title: HEADING,
  content: localised('html', 'The text.'),
  link: BUTTON_LINK,
  ...PICTURE,
});

export const PagesFile = closedObject(
  {
    sponsor: Type.Optional(
      Type.Array(PageSection, { description: 'Whom the brand sponsors, at /sponsor.', maxItems: 50 }),
    ),
    description: Type.Optional(
      Type.Array(PageSection, { description: 'About the brand, at /description.', maxItems: 50 }),
    ),
  },
  { description: 'The pages about the brand.' },
);

export type SectionEntry = Static<typeof PageSection>;
