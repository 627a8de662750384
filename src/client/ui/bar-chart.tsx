import { type KeyboardEvent, type PointerEvent, type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { Row, Stack } from './layout';
import { color, faded, text } from './tokens';

export interface Point {
  name: string;
  value: number;
  /** The value as it is read. */
  text: string;
}

/** Time runs to the right in every script, as on any chart. */
const Plot = styled.div`
  position: relative;
  display: flex;
  block-size: 132px;
  direction: ltr;
  touch-action: pan-y;
  cursor: crosshair;
  &::after {
    content: '';
    position: absolute;
    inset: var(--zero) 0 auto;
    border-block-start: 1px solid ${color.line};
  }
  > div {
    position: relative;
    flex: 1;
    &[data-chosen='true'] {
      background: ${faded(color.text, 7)};
    }
  }
  i {
    position: absolute;
    inset-inline: 14%;
    border-radius: 2px;
    background: ${color.brandText};
    &[data-negative='true'] {
      background: ${color.muted};
    }
  }
`;

const Labels = styled(Row)`
  color: ${color.muted};
  font-size: ${text.small};
  strong {
    color: ${color.text};
    font-variant-numeric: tabular-nums;
  }
`;

/** One point is read out above it: the last, or whichever the pointer or the arrow keys choose. */
export function BarChart({ label, points }: { label: string; points: readonly Point[] }): ReactNode {
  const [wanted, choose] = useState(Infinity);
  const last = points.length - 1;
  const chosen = Math.max(0, Math.min(wanted, last));
  const [most, least] = [Math.max, Math.min].map((pick) => pick(0, ...points.map(({ value }) => value))) as [
    number,
    number,
  ];
  const fromTop = (value: number): number => (most === least ? 100 : (100 * (most - value)) / (most - least));
  const point = ({ currentTarget, clientX }: PointerEvent): void => {
    const { x, width } = currentTarget.getBoundingClientRect();
    choose(Math.floor(((clientX - x) / width) * points.length));
  };
  const press = (event: KeyboardEvent): void => {
    const next = { ArrowLeft: chosen - 1, ArrowRight: chosen + 1, Home: 0, End: last }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    choose(next);
  };
  return (
    <Stack $gap={8}>
      <Labels $justify="space-between" aria-hidden>
        {points[chosen]?.name}
        <strong>{points[chosen]?.text}</strong>
      </Labels>
      <Plot
        role="slider"
        tabIndex={0}
        aria-label={label}
        aria-valuemin={0}
        aria-valuemax={last}
        aria-valuenow={chosen}
        aria-valuetext={`${points[chosen]?.name}: ${points[chosen]?.text}`}
        style={{ '--zero': `${fromTop(0)}%` }}
        onPointerDown={point}
        onPointerMove={point}
        onKeyDown={press}
      >
        {points.map(({ name, value }, index) => (
          <div key={name} data-chosen={index === chosen}>
            <i
              data-negative={value < 0}
              style={{ insetBlock: `${fromTop(Math.max(value, 0))}% ${100 - fromTop(Math.min(value, 0))}%` }}
            />
          </div>
        ))}
      </Plot>
      <Labels $justify="space-between" dir="ltr" style={{ fontSize: text.tiny }} aria-hidden>
        <bdi>{points[0]?.name}</bdi>
        <bdi>{points[last]?.name}</bdi>
      </Labels>
    </Stack>
  );
}
