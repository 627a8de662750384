import { type Static, Type } from '@sinclair/typebox';
import { closedObject } from '@/shared/schema-parts';
import { HEADING } from '@/shared/tenant/schemas/content-parts';
import { identifier, localised } from '@/shared/tenant/schemas/parts';

const HelpArticle = closedObject({
  id: identifier('A name that is unique in this file. The id of a built-in article replaces that article.'),
  title: HEADING,
  content: localised('html', 'The article.'),
});

export const HelpFile = Type.Array(HelpArticle, { description: 'Help articles and terms.', maxItems: 200 });

export type HelpEntry = Static<typeof HelpArticle>;
