import {
  type Static,
  type TObject,
  type TProperties,
  type TSchema,
  type TUnsafe,
  Type,
} from '@sinclair/typebox';
import type { Declared } from '@/shared/definitions/declared';
import { MAX_BLOCKS_PER_PAGE } from '@/shared/pages/page-limits';
import { closedObject, oneOf } from '@/shared/schema-parts';
import { NAMED_BACKGROUNDS } from '@/shared/theme/theme-choices';
import { labelled } from './labelled';
import { identifier, localised, stringOf, variant, variants } from './parts';
import { BLOCK_REF } from './schema-node';
import { When } from './when';

export type LandingName = 'landing' | 'lottoLanding';

interface BlockDefinition {
  /** What the Studio calls it, if its type in words will not do. */
  title?: string;
  description: string;
  /** The schemas of its keys besides `type`, `id`, `when` and `style`. */
  properties: TProperties;
  /** Its keys as an editor first gets them. It must be valid for any brand, so it names no asset. */
  sample: Record<string, unknown>;
  /** The origins that such a block, as it is written, shows in frames. Only a brand that has it allows them. */
  frames?: (block: never) => string[];
  /** What else it takes for it to be shown, which `marquee explain` cannot tell: "only if …". */
  proviso?: string;
  /** Where a brand that lists no blocks has it. Lower orders come first, and the other keys are the block's. */
  byDefault?: Partial<Record<LandingName, readonly { order: number; [key: string]: unknown }[]>>;
}

export type Blocks = Record<string, BlockDefinition>;

export const BLOCK_TITLE = { title: Type.Optional(localised('text', 'Replaces the heading.')) };

/** For a block that shows the first few of a list. */
export const BLOCK_TITLE_AND_LIMIT = {
  ...BLOCK_TITLE,
  limit: labelled(
    'Number shown',
    Type.Optional(Type.Integer({ description: 'How many to show.', minimum: 1, maximum: 36 })),
    { help: '' },
  ),
};

/** A date among a block's own keys. A browser gets it as a `ShownMoment`. */
export type WrittenMoment = string & { readonly kind: 'moment' };

export function moment(description: string): TUnsafe<WrittenMoment> {
  return Type.Unsafe<WrittenMoment>(stringOf('dateTime', description));
}

const BlockStyle = labelled(
  'Appearance',
  closedObject(
    {
      background: labelled(
        'Background',
        Type.Optional(
          stringOf(
            'background',
            `A band behind the block: ${NAMED_BACKGROUNDS.join(', ')}, or a CSS colour. Text on it stays readable.`,
          ),
        ),
        { help: 'A band behind the block. Text on it stays readable.' },
      ),
      width: labelled(
        'Width',
        Type.Optional(
          oneOf(['narrow', 'normal', 'wide', 'full'], {
            description: 'For reading ("narrow"), near the edges ("wide"), or from edge to edge ("full").',
          }),
        ),
        { help: '', default: 'normal', labels: { full: 'Edge to edge' } },
      ),
      spacing: labelled(
        'Spacing',
        Type.Optional(
          oneOf(['none', 'small', 'normal', 'large'], {
            description: 'The space above it, and below it too if it has a background.',
          }),
        ),
        { default: 'normal' },
      ),
    },
    { description: 'How the block stands on the page.' },
  ),
  { help: '' },
);

export type BlockStyle = Static<typeof BlockStyle>;

/** The keys that every block has. */
export interface CommonKeys {
  type: string;
  id?: string;
  when?: When;
  style?: BlockStyle;
}

type BlockOf<Name, Definition> = Definition extends BlockDefinition
  ? CommonKeys & { type: Name } & Static<TObject<Definition['properties']>>
  : never;

/** A block as a tenant's file has it. */
export type WrittenBlock = {
  [Name in keyof Declared<'blocks'>]: BlockOf<Name, Declared<'blocks'>[Name]>;
}[keyof Declared<'blocks'>];

/** A file that has this needs `blockDefinitions` as its `definitions`. */
export function blockList(description: string): ReturnType<typeof Type.Unsafe<CommonKeys[]>> {
  return Type.Unsafe<CommonKeys[]>(
    Type.Array(Type.Unsafe({ $ref: BLOCK_REF }), { description, maxItems: MAX_BLOCKS_PER_PAGE }),
  );
}

/** Each is referred to, since blocks nest, and since a copy for every kind of block would slow the validator's start. */
export function blockDefinitions(blocks: Blocks): Record<string, TSchema> {
  const common = {
    id: labelled(
      'Anchor',
      Type.Optional(identifier('Names the block, so that a link can lead to it: "/page#id".')),
      {
        rare: true,
        help: 'Lets a link lead straight to this block: add # and this name to the address of the page.',
      },
    ),
    when: Type.Optional(Type.Unsafe({ $ref: '#/definitions/when', description: When.description })),
    style: Type.Optional(Type.Unsafe({ $ref: '#/definitions/style', description: BlockStyle.description })),
  };
  const shapes = Object.entries(blocks).map(([type, { title, description, properties }]) => ({
    ...variant('type', type, description, { ...properties, ...common }),
    ...(title && { title }),
  }));
  return { block: variants('type', shapes), when: When, style: BlockStyle };
}
