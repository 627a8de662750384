import { type Static, type TObject, type TSchema, Type } from '@sinclair/typebox';
import { closedObject, oneOf } from '@/shared/schema-parts';
import { blockDefinitions, blockList, type Blocks, type WrittenBlock } from './blocks';
import { ARTWORK } from './content-parts';
import { labelled } from './labelled';
import { localised } from './parts';
import { When } from './when';

const TITLE = labelled(
  'Title',
  localised('text', 'Its title, in the browser, in search results and where it is shared.'),
);

/** What search engines and chat apps are told of a page. */
export const PAGE_METADATA = {
  title: Type.Optional(TITLE),
  description: labelled(
    'Description',
    Type.Optional(localised('text', "A sentence or two about it. Defaults to the brand's.")),
    { paragraph: true },
  ),
  image: {
    ...ARTWORK.image,
    title: 'Share picture',
    'x-form': {},
    description: "The picture that is shown where it is shared. Defaults to the brand's.",
  },
  noindex: labelled(
    'Hide from search engines',
    Type.Optional(Type.Boolean({ description: 'Keeps it out of the sitemap and of search results.' })),
  ),
};

export type PageMetadata = Static<TObject<typeof PAGE_METADATA>>;

const PAGE_KEYS = {
  ...PAGE_METADATA,
  title: TITLE,
  chrome: labelled(
    'Menus',
    Type.Optional(
      oneOf(['full', 'minimal'], { description: '"minimal" leaves out the menus, for a campaign.' }),
    ),
    {
      default: 'full',
      help: 'A campaign page can do without them.',
      labels: { full: 'Shown', minimal: 'Left out' },
    },
  ),
  when: Type.Optional(When),
};

export type PageFile = Static<TObject<typeof PAGE_KEYS>> & { blocks: WrittenBlock[] };

export function pageSchema(blocks: Blocks): TSchema {
  return closedObject(
    {
      ...PAGE_KEYS,
      blocks: labelled('Blocks', blockList('The page, top to bottom.'), { item: 'block', help: '' }),
    },
    {
      description: "One of the brand's own pages. pages/vip-club.json is /vip-club.",
      definitions: blockDefinitions(blocks),
    },
  );
}
