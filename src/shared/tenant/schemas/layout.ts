import { type Static, type TSchema, Type } from '@sinclair/typebox';
import type { RouteFacts } from '@/shared/page-contract';
import { recordOf } from '@/shared/records';
import { closedObject, oneOf } from '@/shared/schema-parts';
import { blockDefinitions, blockList, type Blocks, type LandingName, type WrittenBlock } from './blocks';
import { labelled } from './labelled';
import { type MenusFile, MenusSchema } from './menus';
import { PAGE_METADATA, type PageMetadata } from './page';
import { stringOf } from './parts';

export const HEADER_VARIANTS = ['inline', 'banded', 'centred'] as const;

export const FOOTER_BLOCKS = ['about', 'products', 'help', 'contacts', 'officialDomains', 'vendors'] as const;

const MAX_REDIRECTS = 5000;

const Redirect = closedObject(
  {
    from: labelled('Old address', stringOf('path', 'The old path, such as "/vip".'), {
      help: 'Such as /vip.',
    }),
    to: labelled(
      'Leads to',
      stringOf('link', 'Where it leads: a path such as "/vip-club", or a full address.'),
      { help: '' },
    ),
  },
  { 'x-id': 'from' },
);

/** The keys that have a default. */
export interface Layout extends Record<LandingName, WrittenBlock[]> {
  header: (typeof HEADER_VARIANTS)[number];
  footer: (typeof FOOTER_BLOCKS)[number][];
}

export interface LayoutFile extends Partial<Layout> {
  builtInPages?: Record<string, PageMetadata>;
  menus?: MenusFile;
  redirects?: Static<typeof Redirect>[];
}

export function layoutSchema(blocks: Blocks, routes: readonly RouteFacts[]): TSchema {
  const paths = routes.filter(({ framed }) => !framed).map(({ path }) => path);
  return closedObject(
    {
      header: labelled(
        'Header',
        Type.Optional(
          oneOf(HEADER_VARIANTS, {
            description:
              'One row ("inline"), a coloured menu band ("banded"), or the logo in the middle ("centred").',
          }),
        ),
        {
          help: '',
          default: 'inline',
          labels: { inline: 'One row', banded: 'Coloured menu band', centred: 'Logo in the middle' },
        },
      ),
      landing: labelled('Home page', Type.Optional(blockList('The landing page, top to bottom.')), {
        item: 'block',
        help: '',
      }),
      lottoLanding: labelled(
        'Lottery home page',
        Type.Optional(blockList('The lottery landing page, at /lotto.')),
        { item: 'block', help: '' },
      ),
      footer: labelled(
        'Footer',
        Type.Optional(
          Type.Array(oneOf(FOOTER_BLOCKS), {
            description: 'The footer, in order. The responsible-gaming notice always follows these.',
          }),
        ),
        { item: 'footer part', help: 'The responsible-gaming notice always follows these.' },
      ),
      menus: Type.Optional(MenusSchema),
      builtInPages: labelled(
        'Built-in pages',
        Type.Optional(
          closedObject(
            recordOf(paths, (path) =>
              Type.Optional(
                Type.Unsafe({
                  $ref: '#/definitions/metadata',
                  title: path,
                  description: `The page at ${path}.`,
                }),
              ),
            ),
            {
              description: 'The title, description and share picture of built-in pages, by their path.',
              errorMessage: 'docs/http.md lists the paths of the built-in pages.',
            },
          ),
        ),
        { help: 'How each looks in search results and where it is shared.' },
      ),
      redirects: labelled(
        'Redirects',
        Type.Optional(
          Type.Array(Redirect, {
            description: 'Paths that have moved for good (301). The query is kept.',
            maxItems: MAX_REDIRECTS,
          }),
        ),
        { item: 'redirect', help: 'Addresses that have moved for good.' },
      ),
    },
    {
      description: 'What the pages are made of.',
      definitions: { ...blockDefinitions(blocks), metadata: closedObject(PAGE_METADATA) },
    },
  );
}

export function defaultLayoutOf(blocks: Blocks): Layout {
  const blocksOf = (page: LandingName): WrittenBlock[] =>
    Object.entries(blocks)
      .flatMap(([type, { byDefault }]) =>
        (byDefault?.[page] ?? []).map(({ order, ...keys }) => ({ order, block: { type, ...keys } })),
      )
      .sort((a, b) => a.order - b.order)
      .map(({ block }) => block as WrittenBlock);
  return {
    header: 'inline',
    landing: blocksOf('landing'),
    lottoLanding: blocksOf('lottoLanding'),
    footer: [...FOOTER_BLOCKS],
  };
}
