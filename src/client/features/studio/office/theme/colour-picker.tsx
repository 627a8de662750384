import { formatHex, hsv } from 'culori';
import { type PointerEvent, type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { color, shadow } from '@/client/ui/tokens';

interface Hsv {
  h: number;
  s: number;
  v: number;
}

const hexOf = (point: Hsv): string => formatHex({ mode: 'hsv', ...point });

const [WHITE, BLACK] = [1, 0].map((v) => hexOf({ h: 0, s: 0, v }));
const HUES = [0, 60, 120, 180, 240, 300, 360].map((h) => hexOf({ h, s: 1, v: 1 })).join();

const THUMB = `
  box-sizing: border-box;
  inline-size: 18px;
  block-size: 18px;
  border: 3px solid ${WHITE};
  border-radius: 50%;
  background: var(--thumb);
  box-shadow: 0 0 0 1px ${color.shadow}, ${shadow.card};
`;

const Picker = styled.div`
  display: grid;
  gap: 14px;
`;

const Area = styled.div`
  position: relative;
  block-size: 148px;
  border-radius: 8px;
  background:
    linear-gradient(0deg, ${BLACK}, transparent), linear-gradient(90deg, ${WHITE}, transparent), var(--hue);
  cursor: crosshair;
  touch-action: none;
  span {
    position: absolute;
    margin: -9px;
    ${THUMB}
  }
  input {
    position: absolute;
    inline-size: 1px;
    opacity: 0;
    pointer-events: none;
  }
  input:focus-visible ~ span {
    outline: 2px solid ${color.brandText};
    outline-offset: 2px;
  }
`;

const Hue = styled.input`
  --thumb: var(--hue);
  block-size: 12px;
  margin: 0;
  border-radius: 6px;
  background: linear-gradient(90deg, ${HUES});
  appearance: none;
  cursor: pointer;
  &::-webkit-slider-thumb {
    appearance: none;
    ${THUMB}
  }
  &::-moz-range-thumb {
    ${THUMB}
  }
`;

const clamp = (share: number): number => Math.min(1, Math.max(0, share));

/** The square is two sliders to a keyboard and a screen reader. */
export function ColourPicker({
  value,
  onChange,
}: {
  value: string;
  onChange: (hex: string) => void;
}): ReactNode {
  // Grey and black have no hue, so the place that was chosen is remembered.
  const [chosen, setChosen] = useState<Hsv>();
  const { h = chosen?.h ?? 0, s = 0, v = 0 } = hsv(value) ?? {};
  const point = chosen && hexOf(chosen) === value ? chosen : { h, s, v };
  const move = (to: Partial<Hsv>): void => {
    const next = { ...point, ...to };
    setChosen(next);
    if (hexOf(next) !== value) onChange(hexOf(next));
  };
  const follow = ({ currentTarget, clientX, clientY, pointerId, type }: PointerEvent): void => {
    if (type === 'pointerdown') currentTarget.setPointerCapture(pointerId);
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    const { x, y, width, height } = currentTarget.getBoundingClientRect();
    move({ s: clamp((clientX - x) / width), v: 1 - clamp((clientY - y) / height) });
  };
  const axis = (key: 's' | 'v', label: string): ReactNode => (
    <input
      type="range"
      aria-label={label}
      value={Math.round(point[key] * 100)}
      onChange={({ target }) => move({ [key]: target.valueAsNumber / 100 })}
    />
  );
  return (
    <Picker style={{ '--hue': hexOf({ h: point.h, s: 1, v: 1 }), '--thumb': value }}>
      <Area onPointerDown={follow} onPointerMove={follow}>
        {axis('s', 'Saturation')}
        {axis('v', 'Brightness')}
        <span style={{ insetInlineStart: `${point.s * 100}%`, insetBlockEnd: `${point.v * 100}%` }} />
      </Area>
      <Hue
        type="range"
        aria-label="Hue"
        max={360}
        value={Math.round(point.h)}
        onChange={({ target }) => move({ h: target.valueAsNumber })}
      />
    </Picker>
  );
}
