import { box, polygon } from '../geometry';
import { hex, tone, WHITE } from '../palette';
import type { Drawing } from '../stage';
import { element, group, hoop, line, path, place, repeat, stroked } from '../svg';
import { FOCUS } from './backdrop-styles';

const WHOLE = box(0, 0, 1600, 640);

/** A band that leans like an italic letter. `x` is where it meets the bottom edge. */
function slash(x: number, width: number): string {
  return polygon([
    [x, 640],
    [x + 220, 0],
    [x + 220 + width, 0],
    [x + width, 640],
  ]);
}

/** Mown stripes and a pitch's markings, cut by hard diagonals. */
const stadium: Drawing = ({ pen, random, hue }) => {
  const start = random.between(925, 955);
  const bright = tone(hue, 0.72, 0.2);
  return [
    path(WHOLE, hex(0.2, 0.02, hue)),
    path(
      repeat(6, (index) => slash(index * 180 - 220, 90)),
      WHITE,
      0.025,
    ),
    pen.clip(
      slash(start, 900),
      path(WHOLE, tone(hue, 0.45, 0.15)),
      path(
        repeat(5, (index) => slash(start + index * 180, 90)),
        tone(hue, 0.5, 0.16),
      ),
      place(
        { x: FOCUS.x + 40, y: FOCUS.y, opacity: 0.55 },
        hoop(random.between(220, 270), WHITE, 5),
        line('M-117 340L117-340M520-190H360L230 190H400', WHITE, 5),
      ),
    ),
    path(slash(start - 14, 16), bright),
    path(slash(start - 36, 6), bright, 0.5),
  ].join('');
};

/** The fine rosette of a banknote, on plain ink. */
const engraving: Drawing = ({ pen, random, hue }) => {
  const thread = hex(0.78, 0.04, hue);
  const rosette = (count: number, distance: number, rx: number, ry: number): string =>
    pen.around(count, element('ellipse', { cy: -distance, rx, ry }));
  return [
    path(WHOLE, hex(0.3, 0.035, hue)),
    place(
      FOCUS,
      group(
        stroked(thread, 1, 0.32),
        rosette(60, 268, random.between(48, 76), 52),
        rosette(36, 90, random.between(70, 110), 112),
      ),
      hoop(208, thread, 1.5, 0.6),
      hoop(330, thread, 1, 0.5),
    ),
  ].join('');
};

/** Styles with no glow or shading, which paint their own ground. */
export const FLAT_BACKDROPS = { stadium, engraving };
