import type { ReactNode } from 'react';
import type { Theme } from '@/shared/theme/resolve-theme';
import { SKETCH_GAPS, type SketchProps } from './theme-thumbnail';

export function DensitySketch({ theme, mode }: SketchProps): ReactNode {
  const gap = SKETCH_GAPS[theme.density];
  const side = (48 - 4 * gap) / 3;
  const starts = [0, 1, 2].map((at) => gap + at * (side + gap));
  return (
    <svg viewBox="0 0 48 48">
      <rect width={48} height={48} fill={theme[mode].canvas} />
      {starts.flatMap((x) =>
        starts.map((y) => (
          <rect
            key={`${x} ${y}`}
            x={x}
            y={y}
            width={side}
            height={side}
            rx={theme.cardRadius / 8}
            fill={theme[mode].brand}
          />
        )),
      )}
    </svg>
  );
}

export function TileSketch({ theme, mode }: SketchProps): ReactNode {
  const { canvas, raised, brand, onBrand, accent, text } = theme[mode];
  const rx = Math.min(6, theme.cardRadius / 3);
  const name = (x: number, fill = text): ReactNode => (
    <rect x={x} y={46} width={18} height={3} rx={1.5} fill={fill} />
  );
  const art = (height: number, inset = 0): ReactNode => (
    <rect x={8 + inset} y={8 + inset} width={32 - 2 * inset} height={height} rx={rx} fill={brand} />
  );
  const plate = <rect x={8} y={8} width={32} height={46} rx={rx} fill={raised} />;
  const styles: Record<Theme['cardStyle'], ReactNode> = {
    poster: (
      <>
        {art(46)}
        {name(15, onBrand)}
      </>
    ),
    card: (
      <>
        {plate}
        {art(29, 2)}
        {name(12)}
      </>
    ),
    framed: (
      <>
        <path d="M9 41V23a15 15 0 0 1 30 0v18z" fill={brand} stroke={accent} strokeWidth={2} />
        {name(15)}
      </>
    ),
    flat: (
      <>
        {plate}
        {art(34)}
        {name(11)}
      </>
    ),
    plate: (
      <>
        <rect x={8} y={8} width={32} height={34} rx={rx} fill={raised} />
        <circle cx={24} cy={25} r={12} fill={brand} />
        {name(8)}
      </>
    ),
  };
  return (
    <svg viewBox="0 0 48 62">
      <rect width={48} height={62} fill={canvas} />
      {styles[theme.cardStyle]}
      <circle cx={24} cy={25} r={6} fill={accent} />
    </svg>
  );
}
