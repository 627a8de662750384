import { Type } from '@sinclair/typebox';
import { closedObject } from '@/shared/schema-parts';
import { HEADING } from '@/shared/tenant/schemas/content-parts';
import { labelled } from '@/shared/tenant/schemas/labelled';
import { identifier, localised } from '@/shared/tenant/schemas/parts';

const HelpArticle = closedObject({
  id: labelled(
    'Reference name',
    identifier('A name that is unique in this file. The id of a built-in article replaces that article.'),
    { rare: true, help: 'It ends the address of the article. Keep it once people link to it.' },
  ),
  title: HEADING,
  content: labelled('Text', localised('html', 'The article.'), { help: '' }),
});

export const HelpFile = labelled(
  'Help and terms',
  Type.Array(HelpArticle, { description: 'Help articles and terms.', maxItems: 200 }),
  {
    item: 'article',
    page: '/help#{id}',
    help: 'The articles of the help centre, with the terms and the privacy policy.',
  },
);
