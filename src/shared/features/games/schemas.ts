import { type Static, type TArray, type TOptional, type TString, Type } from '@sinclair/typebox';
import { GAME_TYPES, SUB_TYPES } from '@/shared/game-types';
import { closedObject, oneOf } from '@/shared/schema-parts';
import { quote } from '@/shared/tenant/findings';
import type { TableFile } from '@/shared/tenant/schemas/files';
import { stringOf } from '@/shared/tenant/schemas/parts';
import { tagsIn } from './tags';

export const vendorCode = stringOf('upperCase', "A vendor's code.", {
  pattern: '^\\w{1,40}$',
  patternErrorMessage: 'Use up to 40 letters, digits and "_".',
});

export const gameCode = stringOf('text', "The aggregator's code for a game.", {
  minLength: 1,
  maxLength: 255,
});

function listOf(item: TString, description: string): TOptional<TArray<TString>> {
  return Type.Optional(Type.Array(item, { description }));
}

const CatalogueSettings = closedObject(
  {
    categories: Type.Optional(
      Type.Array(oneOf(GAME_TYPES), {
        description: 'The game types offered, in menu order. Defaults to all.',
      }),
    ),
    vendorOrder: listOf(vendorCode, 'Vendors that come first, in menus and lists, in this order.'),
    hiddenVendors: listOf(vendorCode, 'Vendors left out of the site.'),
    hiddenGames: listOf(gameCode, 'Games left out of the site.'),
    hotGames: listOf(gameCode, "The hot games, in order, in place of the catalogue's own."),
    maintenance: listOf(gameCode, 'Games that are listed, and cannot be played for now.'),
    opensIn: Type.Optional(
      oneOf(['page', 'window'], {
        description: 'Games open inside the site ("page", the default) or in a new window.',
        'x-public': true,
      }),
    ),
    tcgShownAs: Type.Optional({
      ...vendorCode,
      description:
        'In Traditional Chinese, what replaces "TCG" at the start of a vendor code. Defaults to "TY".',
    }),
  },
  { description: 'Which games the brand offers.' },
);

export const GAME_SETTINGS = { catalogue: Type.Optional(CatalogueSettings) };

export const CatalogueRow = closedObject(
  {
    gameCode,
    name: stringOf('text', 'Its name.', { minLength: 1, maxLength: 200 }),
    vassalage: vendorCode,
    vendorName: Type.Optional(
      stringOf('text', "The vendor's name, as the aggregator has it. Defaults to its code.", {
        maxLength: 100,
      }),
    ),
    gameType: oneOf(GAME_TYPES, { description: 'Its type.' }),
    subType: Type.Optional(
      oneOf(SUB_TYPES, { description: 'Scratch, video poker, jackpot, table game, arcade or bingo.' }),
    ),
    image: Type.Optional(
      stringOf('imageOrAddress', 'A file in assets/, or an https address. Defaults to generated art.'),
    ),
    hot: Type.Optional(Type.Boolean({ description: 'It is among the hot games.' })),
    new: Type.Optional(Type.Boolean({ description: 'It is among the new games.' })),
    demo: Type.Optional(Type.Boolean({ description: 'The vendor has a demo of it. Defaults to yes.' })),
    tags: Type.Optional(
      Type.Array(stringOf('text', 'A tag, or several with commas between them.', { maxLength: 1000 }), {
        description: 'Your own labels, such as "jackpot", by which rails and lists choose games.',
        maxItems: 100,
      }),
    ),
  },
  { 'x-lenient-columns': ['tags'] },
);

export type CatalogueRow = Static<typeof CatalogueRow>;
export type CatalogueSettings = Static<typeof CatalogueSettings>;

export const CATALOGUE_TABLE = {
  description: "The brand's games, in order, in place of the aggregator's list.",
  row: CatalogueRow,
  noun: 'game',
  docs: 'docs/games.md',
  codeColumn: 'gameCode',
  tidy(row) {
    const tags = row.tags && tagsIn(row.tags);
    return {
      ...row,
      name: row.name.replace(/\s+/g, ' '),
      // A spreadsheet's no-break space would otherwise make one vendor, and its wallet, into two.
      vendorName: row.vendorName?.replace(/\s+/g, ' '),
      tags: tags?.length ? tags : undefined,
    };
  },
  conflicts() {
    const vendorNames = new Map<string, string>();
    return ({ vassalage, vendorName }) => {
      const earlier = vendorNames.get(vassalage) ?? vendorName;
      if (earlier) vendorNames.set(vassalage, earlier);
      return vendorName && vendorName !== earlier
        ? `vendorName: ${vassalage} is called ${quote(earlier)} above. Use one name.`
        : undefined;
    };
  },
} satisfies TableFile<CatalogueRow>;
