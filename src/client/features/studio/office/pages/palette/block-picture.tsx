import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { color, faded } from '@/client/ui/tokens';
import { ANY_BLOCK, DRAWINGS, type Ink, type Shape } from './drawings';

const Sheet = styled.svg`
  display: block;
  inline-size: 100%;
  block-size: auto;
  background: ${color.raised};
`;

const FILLS: Record<Ink, string> = {
  box: color.surface,
  faint: faded(color.muted, 45),
  strong: faded(color.text, 80),
  picture: faded(color.brandText, 26),
  accent: color.brandText,
};

export function Sketch({ shapes }: { shapes: readonly Shape[] }): ReactNode {
  return (
    <Sheet viewBox="0 0 160 96" aria-hidden>
      {shapes.map((shape, key) => {
        const style = { fill: FILLS[shape[0]] };
        if (shape.length === 2) return <polygon key={key} points={shape[1]} style={style} />;
        const [, x, y, width, height, radius = 3] = shape;
        return <rect key={key} {...{ x, y, width, height, style }} rx={Math.min(radius, height / 2)} />;
      })}
    </Sheet>
  );
}

export function BlockPicture({ type }: { type: string }): ReactNode {
  return <Sketch shapes={DRAWINGS[type] ?? ANY_BLOCK} />;
}
