import type { ReactNode } from 'react';
import type { Theme } from '@/shared/theme/resolve-theme';
import { FONT_FAMILIES, isFontId } from '@/shared/theme/theme-choices';
import type { Mode } from '@/shared/theme/tokens';

export const SKETCH_GAPS: Record<Theme['density'], number> = {
  dense: 2,
  compact: 4,
  regular: 5,
  roomy: 6,
  airy: 8,
};
const [WIDTH, HEIGHT, MARGIN] = [160, 104, 8];

export interface SketchProps {
  theme: Theme;
  mode: Mode;
}

/** A landing page in miniature, drawn from a theme's own colours, type and shapes. */
export function ThemeThumbnail({ theme, mode }: SketchProps): ReactNode {
  const page = theme[mode];
  const header = theme.schemes[mode].header ?? page;
  const hasSideMenu = theme.navigation === 'side';
  const [start, gap] = [MARGIN + (hasSideMenu ? 22 : 0), SKETCH_GAPS[theme.density]];
  const width = WIDTH - MARGIN - start;
  const tile = (width - 3 * gap) / 4;
  const [card, control] = [theme.cardRadius / 3, Math.min(4, theme.controlRadius / 4)];
  return (
    <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
      <rect width={WIDTH} height={HEIGHT} fill={page.canvas} />
      <rect width={WIDTH} height={16} fill={header.surface} />
      {hasSideMenu && <rect width={22} height={HEIGHT} fill={header.surface} />}
      <circle cx={12} cy={8} r={4} fill={header.brand} />
      {[0, 1, 2].map((at) => {
        const place = hasSideMenu ? { x: 5, y: 24 + at * 8 } : { x: 24 + at * 17, y: 7 };
        return <rect key={at} {...place} width={12} height={2} rx={1} fill={header.muted} />;
      })}
      <rect x={128} y={4} width={24} height={8} rx={control} fill={header.button} />
      <rect x={start} y={22} width={width} height={44} rx={card} fill={page.deep} />
      <circle cx={130} cy={44} r={15} fill={theme.brand} />
      <circle cx={116} cy={53} r={6} fill={page.accent} />
      <text
        x={start + 8}
        y={43}
        fill={page.onDeep}
        fontSize={15}
        fontWeight={theme.headingWeight}
        fontFamily={isFontId(theme.displayFont) ? `'${FONT_FAMILIES[theme.displayFont]}'` : undefined}
      >
        {theme.headingCapitals ? 'WELCOME' : 'Welcome'}
      </text>
      <rect x={start + 8} y={50} width={26} height={8} rx={control} fill={page.accent} />
      {[page.brand, page.raised, page.accent, page.raised].map((fill, at) => (
        <rect
          key={at}
          x={start + at * (tile + gap)}
          y={68 + gap}
          width={tile}
          height={40}
          rx={card}
          fill={fill}
        />
      ))}
    </svg>
  );
}
