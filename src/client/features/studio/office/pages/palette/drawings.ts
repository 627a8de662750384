/** How strongly a shape is drawn: a box, faint text, strong text, a picture, or something in the accent colour. */
export type Ink = 'box' | 'faint' | 'strong' | 'picture' | 'accent';

type Rectangle = readonly [ink: Ink, x: number, y: number, width: number, height: number, radius?: number];

/** A rounded rectangle, or the points of a polygon, on a sheet of 160 by 96. */
export type Shape = Rectangle | readonly [ink: Ink, points: string];

const times = (count: number, draw: (index: number) => Shape[]): Shape[] =>
  Array.from({ length: count }, (_, index) => draw(index)).flat();

const line = (x: number, y: number, width: number): Shape => ['faint', x, y, width, 3];
const title = (x: number, y: number, width: number): Shape => ['strong', x, y, width, 5];
const dot = (ink: Ink, x: number, y: number, size: number): Shape => [ink, x, y, size, size, size];
const HEADING = title(12, 12, 46);

const rail = (extra: (x: number) => Shape[]): Shape[] => [
  HEADING,
  line(132, 13, 16),
  ...times(5, (i) => [
    ['picture', 12 + i * 33, 26, 28, 42],
    line(12 + i * 33, 73, 20),
    ...extra(12 + i * 33),
  ]),
];

const rows = (count: number, draw: (y: number, index: number) => Shape[]): Shape[] => [
  HEADING,
  ...times(count, (i) => [['box', 12, 25 + i * 21, 136, 17], ...draw(25 + i * 21, i)]),
];

const cards = (draw: (x: number) => Shape[]): Shape[] => [
  HEADING,
  ...times(3, (i) => [['box', 12 + i * 47, 25, 42, 59], ...draw(12 + i * 47)]),
];

/** For a block that has no drawing of its own. */
export const ANY_BLOCK: Shape[] = [
  ['box', 12, 12, 136, 72],
  dot('picture', 24, 30, 36),
  title(70, 34, 50),
  line(70, 46, 66),
  line(70, 54, 48),
];

export const BLANK: Shape[] = [
  ['box', 12, 12, 136, 72],
  ['accent', 68, 46, 24, 4],
  ['accent', 78, 36, 4, 24],
];

export const DRAWINGS: Record<string, Shape[]> = {
  hero: [
    ['picture', 8, 10, 144, 76],
    ['strong', 20, 26, 70, 8],
    line(20, 42, 82),
    line(20, 49, 58),
    ['accent', 20, 61, 32, 12],
    ['accent', '124,24 142,44 124,72 106,44'],
  ],
  richText: [
    ['strong', 24, 16, 64, 7],
    ...times(6, (i) => [line(24, 33 + i * 8 + (i > 2 ? 5 : 0), i % 3 === 2 ? 72 : 112)]),
  ],
  image: [
    ['picture', 24, 10, 112, 64],
    dot('box', 108, 19, 14),
    ['accent', '32,68 62,32 82,55 94,44 122,68'],
    line(52, 81, 56),
  ],
  video: [
    ['picture', 24, 10, 112, 64],
    dot('accent', 68, 26, 24),
    ['box', '77,32 77,44 87,38'],
    ['box', 32, 65, 96, 3],
    ['accent', 32, 65, 36, 3],
    line(24, 81, 50),
  ],
  columns: times(2, (i) => [
    ['box', 12 + i * 71, 12, 65, 72],
    ['picture', 18 + i * 71, 18, 53, 30],
    title(18 + i * 71, 55, 32),
    line(18 + i * 71, 65, 53),
    line(18 + i * 71, 72, 38),
  ]),
  cards: cards((x) => [
    dot('accent', x + 6, 32, 12),
    title(x + 6, 52, 22),
    line(x + 6, 63, 30),
    line(x + 6, 70, 22),
  ]),
  steps: [
    title(57, 14, 46),
    ['faint', 34, 42, 92, 2],
    ...times(3, (i) => [
      dot('accent', 24 + i * 47, 34, 18),
      title(21 + i * 47, 60, 24),
      line(16 + i * 47, 70, 34),
    ]),
  ],
  faq: rows(3, (y, i) => [
    line(19, y + 7, 78 - i * 14),
    ['accent', 134, y + 7.5, 8, 2],
    ['accent', 137, y + 4.5, 2, 8],
  ]),
  table: [
    ['box', 12, 14, 136, 68],
    ['picture', 12, 14, 136, 17],
    ...times(3, (i) => [
      title(20 + i * 44, 20, 24),
      ...times(3, (j) => [line(20 + i * 44, 39 + j * 15, 30 - i * 5)]),
    ]),
  ],
  callToAction: [
    ['picture', 12, 24, 136, 48],
    title(24, 38, 54),
    line(24, 51, 66),
    ['accent', 104, 41, 34, 14],
  ],
  countdown: [
    title(54, 18, 52),
    ...times(4, (i) => [
      ['box', 22 + i * 30, 34, 26, 30],
      ['accent', 28 + i * 30, 42, 6, 14],
      ['accent', 36 + i * 30, 42, 6, 14],
      line(27 + i * 30, 70, 16),
    ]),
  ],
  registerForm: [
    title(42, 10, 44),
    ...times(3, (i) => [['box', 42, 22 + i * 17, 76, 13], line(47, 27 + i * 17, 30 - i * 4)]),
    ['accent', 42, 74, 76, 13],
  ],
  banners: [
    ['picture', -10, 22, 26, 44],
    ['picture', 22, 14, 116, 60],
    ['picture', 144, 22, 26, 44],
    ['strong', 32, 32, 48, 7],
    ['accent', 32, 48, 26, 10],
    ...times(3, (i) => [dot(i ? 'faint' : 'accent', 69 + i * 9, 81, 4)]),
  ],
  notices: [['box', 8, 36, 144, 24, 12], dot('accent', 14, 42, 12), line(33, 46.5, 56), line(97, 46.5, 44)],
  hotGames: [
    HEADING,
    ...times(10, (i) => [[i ? 'picture' : 'accent', 12 + (i % 5) * 28, 25 + Math.floor(i / 5) * 32, 24, 28]]),
  ],
  categoryRail: rail(() => []),
  gameRail: rail((x) => [dot('accent', x + 3, 29, 7)]),
  categories: [
    HEADING,
    ...times(6, (i) => {
      const [x, y] = [12 + (i % 3) * 47, 25 + Math.floor(i / 3) * 32];
      return [['picture', x, y, 42, 27], dot('accent', x + 26, y + 5, 11), line(x + 5, y + 19, 18)];
    }),
  ],
  vendorLanes: times(3, (i) => [
    title(12, 21 + i * 25, 18),
    ...times(4, (j) => [
      ['box', 38 + j * 28, 15 + i * 25, 25, 17],
      ['accent', 44 + j * 28, 22 + i * 25, 13, 3],
    ]),
  ]),
  winners: rows(3, (y) => [
    dot('picture', 16, y + 3, 11),
    line(32, y + 7, 44),
    ['accent', 116, y + 6, 26, 5],
  ]),
  liveTables: cards((x) => [
    ['picture', x, 25, 42, 32],
    ['accent', x + 4, 29, 13, 5],
    line(x + 5, 63, 26),
    ...times(4, (i) => [dot(i % 2 ? 'faint' : 'accent', x + 5 + i * 8, 72, 5)]),
  ]),
  promotions: cards((x) => [['picture', x, 25, 42, 28], title(x + 5, 59, 28), ['accent', x + 5, 71, 18, 7]]),
  nextDraws: cards((x) => [
    dot('picture', x + 12, 31, 18),
    line(x + 9, 56, 24),
    ...times(3, (i) => [['accent', x + 6 + i * 11, 66, 8, 10]]),
  ]),
  lotteryResults: rows(3, (y) => [
    line(19, y + 7, 34),
    ...times(5, (i) => [dot(i < 4 ? 'picture' : 'accent', 80 + i * 13, y + 3, 11)]),
  ]),
  appDownload: [
    ['strong', 20, 12, 40, 72, 8],
    ['box', 23, 16, 34, 64, 5],
    ['accent', 33, 38, 14, 14],
    title(72, 22, 56),
    ...times(2, (i) => [
      ['box', 72 + i * 38, 38, 32, 32],
      ...times(3, (j) => [['strong', 77 + i * 38 + (j === 1 ? 13 : 0), 43 + (j === 2 ? 13 : 0), 9, 9, 1]]),
    ]),
  ],
};
