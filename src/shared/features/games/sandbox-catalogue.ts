import type { MotifName } from '@/shared/art/motif-names';
import type { GameType, SubType } from '@/shared/game-types';
import { type SeededRandom, seededRandom } from '@/shared/seeded-random';
import type { Game } from './endpoints/lobby';
import { SANDBOX_VENDORS_BY_TYPE, SANDBOX_VENDORS } from './sandbox-vendors';
import { tagsIn } from './tags';
import { tileArt } from './tile-art';

/** The first word of a title, and the hue that it gives the tile. */
const SHADES = Object.entries({
  Scarlet: 25, Garnet: 10, Coral: 35, Ember: 45, Copper: 55, Saffron: 70, Juniper: 140, Jade: 160, Verdant: 150,
  Lagoon: 190, Glacier: 215, Azure: 240, Cobalt: 260, Indigo: 275, Twilight: 290, Velvet: 305, Orchid: 325,
  Mulberry: 340, Rosewood: 0, Opal: 200, Sapphire: 255, Amethyst: 310, Tidal: 225, Fuchsia: 345, Rosé: 355, Açaí: 318,
}); // prettier-ignore

/** The second part of a title, for each motif. */
type Subjects = Partial<Record<MotifName, string>>;

const SLOT_SUBJECTS: Subjects = {
  reels: 'Sevens, Spinner, Triple Line',
  gem: 'Facets, Jewel Box, Prism',
  crown: 'Regent, Coronet, Dynasty',
  coins: 'Mint, Treasury, Doubloons',
  cherries: 'Orchard, Cherry Cart, Harvest',
  bell: 'Chimes, Belfry, Carillon',
  clover: 'Meadow, Charm, Four Leaves',
  star: 'Starling, Zenith, Nova',
  moon: 'Crescent, Moonrise, Nocturne',
  bolt: 'Thunder, Voltage, Squall',
  rocket: 'Lift-Off, Orbit, Voyager',
  lantern: 'Lanterns, Bazaar, Festival',
  lotus: 'Lotus, Blossom, Petals',
  toucan: 'Canopy, Toucan, Tropics',
  shield: 'Bastion, Vanguard, Citadel',
  gift: 'Parcels, Jubilee, Ribbons',
};

type Recipe = [
  gameType: GameType,
  perVendor: number,
  subjects: Subjects,
  endings?: string[],
  subType?: SubType,
];

/** These come to 10,000 games, and the bingo that few brands show is on top of that. */
const RECIPES: readonly Recipe[] = [
  ['RNG', 520, SLOT_SUBJECTS, ['', 'Deluxe', 'Rush', 'Royale', 'Nights', 'Gold']],
  ['RNG', 40, SLOT_SUBJECTS, ['Jackpot'], 'JP'],
  ['RNG', 30, SLOT_SUBJECTS, ['Scratch'], 'SC'],
  ['RNG', 30, SLOT_SUBJECTS, ['Arcade'], 'AC'],
  ['RNG', 12, { cards: 'Jacks, Deuces, Aces', crown: 'Kings, Queens, Jokers' }, ['Poker'], 'VP'],
  [
    'RNG',
    24,
    { cards: 'Pontoon, Red Dog', wheel: 'Wheel, Boule', dice: 'Craps, Hi-Lo' },
    ['Solo', 'Classic'],
    'TG',
  ],
  ['RNG', 4, { balls: 'Ninety, Seventy-Five' }, ['Bingo'], 'BG'],
  [
    'LIVE',
    60,
    {
      cards: 'Blackjack, Baccarat, Three Card',
      wheel: 'Roulette, Grand Wheel, Salon Wheel',
      dice: 'Sic Bo, Dice Table, Hazard',
      chips: "Hold'em, Club Table, Stud",
    },
    ['', 'Speed'],
  ],
  [
    'SPORTS',
    8,
    { football: 'Matchday, Kick-Off, Derby', trophy: 'Cup Final', shield: 'League', bolt: 'Sprint' },
  ],
  ['FISH', 90, { fish: 'Reef, Shoal, Deep Dive, Harbour, Currents, Atoll' }, ['', 'Hunt', 'Quest', 'Storm']],
  [
    'PVP',
    56,
    { cards: 'Rummy, Thirteen, Showdown', chips: 'Poker Room, Omaha', dice: "Liar's Dice, Dice Duel" },
    ['', 'Cup'],
  ],
  ['ESPORTS', 6, { gamepad: 'Arena, Major, Clash', shield: 'Siege, Squad', bolt: 'Overdrive' }],
  ['LOTT', 12, { balls: 'Draw, Pick Three, Three Ball', clover: 'Lucky Pick', star: 'Star Draw' }],
  ['ELOTT', 16, { balls: 'Flash Draw, Rapid Draw', dice: 'Quick Three', rocket: 'Dash' }],
  ['COCKFIGHT', 3, { rooster: 'Ring, Rooster Yard' }],
];

const HOT_SHARE = 0.02;
const NEW_SHARE = 0.04;

function generate(
  [gameType, perVendor, subjects, endings = [''], subType]: Recipe,
  random: SeededRandom,
): Game[] {
  const titles = random.shuffle(
    Object.entries(subjects).flatMap(([motif, nouns]) =>
      nouns
        .split(', ')
        .flatMap((noun) =>
          endings.map((ending) => ({ rest: `${noun} ${ending}`.trim(), tags: tagsIn([motif, ending]) })),
        )
        .flatMap(({ rest, tags }) =>
          SHADES.map(([shade, hue]) => ({ name: `${shade} ${rest}`, motif: motif as MotifName, hue, tags })),
        ),
    ),
  );
  return SANDBOX_VENDORS_BY_TYPE[gameType].flatMap((vassalage) =>
    titles.splice(0, perVendor).map(({ name, motif, hue, tags }, index) => ({
      gameCode: `${vassalage}_${subType ?? gameType}_${index + 1}`,
      name,
      vassalage,
      vendorName: SANDBOX_VENDORS[vassalage],
      gameType,
      subType,
      ...tileArt({ motif, hue, seed: Math.floor(random.between(0, 10_000)) }),
      // Every vendor has a hot game, so that the slots do not crowd out the other types.
      hot: index === 0 || random.between(0, 1) < HOT_SHARE,
      isNew: random.between(0, 1) < NEW_SHARE,
      demo: true,
      tags,
    })),
  );
}

let catalogue: readonly Game[] | undefined;

/** Invented games of every type. The same on every start, and shared by every brand. */
export function sandboxCatalogue(): readonly Game[] {
  const random = seededRandom('sandbox catalogue');
  return (catalogue ??= random.shuffle(RECIPES.flatMap((recipe) => generate(recipe, random))));
}
