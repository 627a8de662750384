export type Attributes = Record<string, string | number | undefined>;
export type Point = readonly [x: number, y: number];

function compact(value: number, decimals: number): string {
  return String(Number(value.toFixed(decimals))).replace(/^(-?)0\./, '$1.');
}

export function element(tag: string, attributes: Attributes, ...children: string[]): string {
  const written = Object.entries(attributes)
    .map(([name, value]) => {
      if (value === undefined) return '';
      return ` ${name}="${typeof value === 'number' ? compact(value, Math.abs(value) < 10 ? 2 : 1) : value}"`;
    })
    .join('');
  return children.length ? `<${tag}${written}>${children.join('')}</${tag}>` : `<${tag}${written}/>`;
}

/** Template tag for path data and transforms that rounds every number put into it. */
export function rounded(parts: TemplateStringsArray, ...values: number[]): string {
  return String.raw(parts, ...values.map((value) => compact(value, Math.abs(value) < 3 ? 2 : 1)));
}

export function group(attributes: Attributes, ...children: string[]): string {
  return element('g', attributes, ...children);
}

export function path(d: string, fill: string, opacity?: number): string {
  return element('path', { d, fill, opacity });
}

export function stroked(stroke: string, width: number, opacity?: number): Attributes {
  return { fill: 'none', stroke, 'stroke-width': width, opacity };
}

export function line(d: string, stroke: string, width: number, opacity?: number): string {
  return element('path', { d, ...stroked(stroke, width, opacity) });
}

export function outlined(d: string, fill: string, stroke: string, width: number): string {
  return element('path', { d, fill, stroke, 'stroke-width': width });
}

export function circle(x: number, y: number, r: number, fill: string, opacity?: number): string {
  return element('circle', { cx: x || undefined, cy: y || undefined, r, fill, opacity });
}

export function ellipse(
  x: number,
  y: number,
  rx: number,
  ry: number,
  fill: string,
  opacity?: number,
): string {
  return element('ellipse', { cx: x || undefined, cy: y || undefined, rx, ry, fill, opacity });
}

export function hoop(r: number, stroke: string, width: number, opacity?: number): string {
  return element('circle', { r, ...stroked(stroke, width, opacity) });
}

/** A ring of `count` marks, each filling `share` of its slot. A share of 0 gives round beads. */
export function dashedHoop(r: number, stroke: string, width: number, count: number, share = 0): string {
  const slot = (2 * Math.PI * r) / count;
  const dash = slot * share || 0.01;
  return element('circle', {
    r,
    ...stroked(stroke, width),
    'stroke-dasharray': `${compact(dash, 2)} ${compact(slot - dash, 2)}`,
    'stroke-linecap': share ? 'butt' : undefined,
  });
}

export interface Placement {
  x?: number;
  y?: number;
  scale?: number;
  turn?: number;
  /** Height as a share of width, which lays a disc flat. */
  squash?: number;
  flip?: boolean;
  opacity?: number;
}

export function transformOf({ x = 0, y = 0, scale = 1, turn = 0, squash = 1, flip }: Placement): string {
  const moved = x || y ? `translate(${Math.round(x)} ${Math.round(y)})` : '';
  const turned = turn ? rounded`rotate(${turn})` : '';
  const even = scale === 1 ? '' : rounded`scale(${scale})`;
  const scaled = flip || squash !== 1 ? rounded`scale(${flip ? -scale : scale} ${scale * squash})` : even;
  return moved + turned + scaled;
}

export function place(placement: Placement, ...children: string[]): string {
  return group({ transform: transformOf(placement) || undefined, opacity: placement.opacity }, ...children);
}

export function repeat(count: number, draw: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => draw(index)).join('');
}
