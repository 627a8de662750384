import { type Static, type TObject, type TProperties, type TSchema, Type } from '@sinclair/typebox';
import type { Declared } from '@/shared/definitions/declared';
import { closedObject, oneOf } from '@/shared/schema-parts';
import { localised, variant, variants } from './parts';

export const HEADER_VARIANTS = ['inline', 'banded', 'centred'] as const;

export const FOOTER_BLOCKS = ['about', 'products', 'help', 'contacts', 'officialDomains', 'vendors'] as const;

export type LandingName = 'landing' | 'lottoLanding';

interface BlockDefinition {
  description: string;
  /** The schemas of its keys besides `type`. */
  properties: TProperties;
  /** Where a brand that lists no blocks has it. Lower orders come first, and the other keys are the block's. */
  byDefault?: Partial<Record<LandingName, readonly { order: number; [key: string]: unknown }[]>>;
}

export type Blocks = Record<string, BlockDefinition>;

export const BLOCK_TITLE = { title: Type.Optional(localised('text', 'Replaces the heading.')) };

/** For a block that shows the first few of a list. */
export const BLOCK_TITLE_AND_LIMIT = {
  ...BLOCK_TITLE,
  limit: Type.Optional(Type.Integer({ description: 'How many to show.', minimum: 1, maximum: 36 })),
};

type BlockOf<Name, Definition> = Definition extends BlockDefinition
  ? { type: Name } & Static<TObject<Definition['properties']>>
  : never;

export type LandingBlock = {
  [Name in keyof Declared<'blocks'>]: BlockOf<Name, Declared<'blocks'>[Name]>;
}[keyof Declared<'blocks'>];

export interface LayoutFile extends Partial<Record<LandingName, LandingBlock[]>> {
  header?: (typeof HEADER_VARIANTS)[number];
  footer?: (typeof FOOTER_BLOCKS)[number][];
}

export function layoutSchema(blocks: Blocks): TSchema {
  const block = variants(
    'type',
    Object.entries(blocks).map(([type, { description, properties }]) =>
      variant('type', type, description, properties),
    ),
  );
  return closedObject(
    {
      header: Type.Optional(
        oneOf(HEADER_VARIANTS, {
          description:
            'One row ("inline"), a coloured menu band ("banded"), or the logo in the middle ("centred").',
        }),
      ),
      landing: Type.Optional(Type.Array(block, { description: 'The landing page, top to bottom.' })),
      lottoLanding: Type.Optional(Type.Array(block, { description: 'The lottery landing page, at /lotto.' })),
      footer: Type.Optional(
        Type.Array(oneOf(FOOTER_BLOCKS), {
          description: 'The footer, in order. The responsible-gaming notice always follows these.',
        }),
      ),
    },
    { description: 'What the pages are made of.' },
  );
}

export function defaultLayoutOf(blocks: Blocks): Required<LayoutFile> {
  const blocksOf = (page: LandingName): LandingBlock[] =>
    Object.entries(blocks)
      .flatMap(([type, { byDefault }]) =>
        (byDefault?.[page] ?? []).map(({ order, ...keys }) => ({ order, block: { type, ...keys } })),
      )
      .sort((a, b) => a.order - b.order)
      .map(({ block }) => block as LandingBlock);
  return {
    header: 'inline',
    landing: blocksOf('landing'),
    lottoLanding: blocksOf('lottoLanding'),
    footer: [...FOOTER_BLOCKS],
  };
}

type Localised<B> = { [K in keyof B]: K extends 'title' | 'html' ? string : B[K] };

/** A landing block with its texts in one language. */
export type Block = Localised<LandingBlock>;
