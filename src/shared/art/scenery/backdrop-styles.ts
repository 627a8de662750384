import { box, disc } from '../geometry';
import { cloud, frond } from '../motifs/nature';
import { atmosphere, EMERALD, GOLD, tone, WHITE } from '../palette';
import { haze } from '../shading';
import type { Drawing } from '../stage';
import {
  circle,
  dashedHoop,
  element,
  ellipse,
  group,
  hoop,
  line,
  path,
  place,
  repeat,
  rounded,
  transformOf,
  type Placement,
} from '../svg';
import { bokeh, confetti, dust, type Area } from './particles';
import { beam, crests, rays } from './textures';

export const FOCUS = { x: 1220, y: 310 } as const;
const LIT: Area = [860, 0, 1600, 640];

function scatter(markup: string, spots: readonly Placement[]): string {
  return spots.map((spot) => place(spot, markup)).join('');
}

const aurora: Drawing = (stage) => {
  const { pen, random, hue, air } = stage;
  const curtain = (colour: string, level: number): string => {
    const phase = random.between(0, 6);
    const hem = (x: number): number => level - (x - 600) * 0.2 + 52 * Math.sin(x / 135 + phase);
    const glow = pen.radial({ fy: 0.88 }, [0, colour, 0.6], [0.4, colour, 0.2], [1, colour, 0]);
    // Plain shapes: as shared ones in translucent groups, they took a phone several times as long to draw.
    const streaks = repeat(96, (index) => {
      const x = 440 + index * 12.5;
      const opacity = Math.min(1, index / 36) * random.between(0.6, 1);
      const transform = transformOf({ x, y: hem(x), turn: 8, squash: random.between(0.75, 1.35) });
      return element('ellipse', { cy: -70, rx: 24, ry: 120, transform, 'fill-opacity': opacity });
    });
    return group({ fill: glow }, streaks);
  };
  const ridge =
    'M0 640V600L420 570L700 596L860 540L950 572L1090 512L1200 566L1330 520L1420 548L1530 478L1600 510V640Z';
  return [
    path(box(0, 0, 1600, 640), pen.linear('down', [0, air.deep, 0.85], [0.85, air.deep, 0.1])),
    dust(stage, [500, 0, 1600, 520], 110),
    curtain(tone(hue + 35, 0.72, 0.22), 250),
    curtain('#34f0c0', 440),
    path(ridge, pen.linear('down', [0, air.dark], [0.8, air.deep])),
    path(
      'M1090 512L1060 580L1010 600L950 572ZM1330 520L1306 578L1200 566ZM1530 478L1500 560L1420 548Z',
      pen.linear('down', [0, air.light, 0.45], [1, air.light, 0]),
    ),
  ].join('');
};

const tropical: Drawing = (stage) => {
  const { pen, air } = stage;
  return [
    place(FOCUS, rays(stage, 18, 700, 0.4), circle(0, 0, 330, haze(pen, GOLD.light), 0.75)),
    scatter(frond(pen, { ...air, light: air.base, base: air.dark, dark: air.deep }), [
      { x: 880, y: 700, turn: -18, scale: 3.4 },
      { x: 960, y: -70, turn: 196, scale: 2.6 },
      { x: 1660, y: 340, turn: -70, scale: 3 },
      { x: 1380, y: 720, turn: -24, scale: 2.8 },
      { x: 1400, y: -80, turn: 204, scale: 2.6 },
    ]),
    scatter(frond(pen, EMERALD), [
      { x: 1630, y: -30, turn: 228, scale: 3 },
      { x: 1640, y: 640, turn: -28, scale: 3.4 },
      { x: 1600, y: 690, turn: -66, scale: 2.8 },
      { x: 930, y: 700, turn: 34, scale: 2.2 },
    ]),
    confetti(stage, LIT, 44, 2),
  ].join('');
};

const cloudsAndWaves: Drawing = (stage) => {
  const { pen, hue, air } = stage;
  const sea = 'M0 640V600Q500 610 860 560T1600 470V640Z';
  return [
    place(
      FOCUS,
      circle(0, 0, 400, haze(pen, GOLD.base), 0.7),
      path(disc(240), pen.linear('down', [0, GOLD.light, 0.65], [1, air.light, 0])),
      hoop(256, GOLD.light, 2, 0.6),
      dashedHoop(272, GOLD.base, 4, 90),
    ),
    path(sea, crests(stage, 48, GOLD.base)),
    path(sea, pen.linear('down', [0, air.deep, 0], [1, air.deep, 0.75])),
    line('M0 600Q500 610 860 560T1600 470', GOLD.light, 3),
    scatter(cloud(pen, atmosphere(hue), GOLD.light), [
      { x: 930, y: 120, scale: 1.4, flip: true, opacity: 0.7 },
      { x: 1500, y: 110, scale: 2 },
      { x: 1540, y: 440, scale: 1.8, flip: true },
      { x: 940, y: 530, scale: 1.9 },
    ]),
    dust(stage, LIT, 50, GOLD.light),
  ].join('');
};

const spotlight: Drawing = (stage) => {
  const { pen, air } = stage;
  const shaft = beam(stage, 720, 130);
  return [
    place(FOCUS, rays(stage, 24, 760, 0.3)),
    repeat(4, (i) =>
      place({ x: 930 + i * 195, y: -10, turn: i * 16 - 24 }, shaft, circle(0, 10, 70, haze(pen, WHITE), 0.8)),
    ),
    path(box(0, 500, 1600, 140), pen.linear('down', [0, air.deep, 0], [1, air.deep, 0.9])),
    ellipse(FOCUS.x, 570, 440, 70, haze(pen, air.shine), 0.7),
    repeat(3, (i) =>
      line(
        rounded`M${FOCUS.x - 260 - i * 80} 570a${260 + i * 80} ${30 + i * 13} 0 1 0 0-.1`,
        GOLD.light,
        2,
        0.6 - i * 0.2,
      ),
    ),
    bokeh(stage, LIT, 26, 26),
    dust(stage, LIT, 60, GOLD.light),
  ].join('');
};

export const LIT_BACKDROPS = { aurora, tropical, clouds: cloudsAndWaves, spotlights: spotlight };
