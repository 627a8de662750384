import { type Static, Type } from '@sinclair/typebox';
import { closedObject } from '@/shared/schema-parts';
import { BUTTON_LINK, HEADING, PICTURE } from '@/shared/tenant/schemas/content-parts';
import { labelled } from '@/shared/tenant/schemas/labelled';
import { localised } from '@/shared/tenant/schemas/parts';

const PageSection = closedObject({
  title: HEADING,
  content: localised('html', 'The text.'),
  link: BUTTON_LINK,
  ...PICTURE,
});

export const PagesFile = labelled(
  'About the brand',
  closedObject(
    {
      sponsor: labelled(
        'Sponsorships',
        Type.Optional(
          Type.Array(PageSection, { description: 'Whom the brand sponsors, at /sponsor.', maxItems: 50 }),
        ),
        { item: 'sponsorship', page: '/sponsor', help: 'Whom the brand sponsors.' },
      ),
      description: labelled(
        'About us',
        Type.Optional(
          Type.Array(PageSection, { description: 'About the brand, at /description.', maxItems: 50 }),
        ),
        { item: 'section', page: '/description', help: 'The page about the brand.' },
      ),
    },
    { description: 'The pages about the brand.' },
  ),
  { help: '' },
);

export type SectionEntry = Static<typeof PageSection>;
