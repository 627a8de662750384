import { type ComponentProps, type KeyboardEvent, type PointerEvent, type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { Stack, VisuallyHidden } from '@/client/ui/layout';
import { Picture } from '@/client/ui/picture';
import { color, faded, radius } from '@/client/ui/tokens';
import { ToolButton } from '../kit/buttons';
import { Field } from '../kit/field';
import { type } from '../kit/look';
import { useAssetUrl } from './use-assets';

const CROPS = { 'Wide banner': 3, Card: 3 / 2, Phone: 3 / 4 };
const STEPS: Partial<Record<string, Point>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** From the left and from the top, in percent. */
type Point = [number, number];

const Stage = styled.div`
  display: flex;
  justify-content: center;
  border-radius: ${radius.control};
  background: ${color.raised};
`;

const Pad = styled.button`
  position: relative;
  min-inline-size: 0;
  border-radius: ${radius.control};
  cursor: crosshair;
  touch-action: none;

  img {
    inline-size: auto;
    min-inline-size: 48px;
    max-inline-size: 100%;
    max-block-size: 220px;
    border-radius: inherit;
  }

  span {
    position: absolute;
    inline-size: 24px;
    block-size: 24px;
    margin: -12px;
    border: 3px solid ${color.onDeep};
    border-radius: 50%;
    background: ${faded(color.deep, 25)};
    box-shadow: 0 0 0 1.5px ${faded(color.deep, 70)};
  }
`;

const Crops = styled.div`
  display: flex;
  gap: 6px;
  color: ${color.muted};
  font-size: ${type.caption};
  white-space: nowrap;

  > div {
    min-inline-size: 0;
  }

  img {
    inline-size: 100%;
    margin-block-end: 2px;
    border-radius: 4px;
    background: ${color.raised};
    object-fit: cover;
  }
`;

function pointOf(focus = ''): Point {
  const [, x = 50, y = 50] = /^([\d.]+)% ([\d.]+)%$/.exec(focus) ?? [];
  return [Number(x), Number(y)];
}

const within = (percent: number): number => Math.round(Math.min(100, Math.max(0, percent)));
const focusOf = (point: Point): string => point.map((percent) => `${within(percent)}%`).join(' ');

interface Props extends Omit<ComponentProps<typeof Field>, 'children'> {
  /** The picture's name. Without one, nothing is drawn. */
  image: string | undefined;
  /** Such as "70% 30%". */
  value: string | undefined;
  onChange: (focus: string | undefined) => void;
}

/** The point of a picture that every crop keeps, with a preview of the usual crops. */
export function FocusField({ image, value, onChange, aside, ...field }: Props): ReactNode {
  const url = useAssetUrl(image);
  const [dragged, setDragged] = useState<string>();
  if (!url) return null;
  const [x, y] = pointOf(dragged ?? value);

  const focusAt = ({ currentTarget, clientX, clientY }: PointerEvent): string => {
    const box = currentTarget.getBoundingClientRect();
    return focusOf([((clientX - box.x) / box.width) * 100, ((clientY - box.y) / box.height) * 100]);
  };
  const step = (event: KeyboardEvent): void => {
    const [across, down] = STEPS[event.key] ?? [];
    if (across === undefined || down === undefined) return;
    event.preventDefault();
    const size = event.shiftKey ? 1 : 5;
    onChange(focusOf([x + across * size, y + down * size]));
  };
  const reset = (
    <ToolButton
      $tone="plain"
      aria-disabled={!value}
      style={{ marginBlock: -6 }}
      onClick={() => onChange(undefined)}
    >
      Centre
    </ToolButton>
  );

  return (
    <Field
      {...field}
      hint={field.hint ?? 'Drag the ring onto what must stay in view, or use the arrow keys.'}
      aside={
        <div>
          {aside}
          {reset}
        </div>
      }
    >
      {(control) => (
        <Stack $gap={8}>
          <Stage dir="ltr">
            <Pad
              id={control.id}
              aria-describedby={control['aria-describedby']}
              type="button"
              aria-roledescription="Point on a picture"
              onKeyDown={step}
              onPointerDown={(event) => {
                event.currentTarget.setPointerCapture(event.pointerId);
                setDragged(focusAt(event));
              }}
              onPointerMove={(event) => dragged && setDragged(focusAt(event))}
              onPointerUp={(event) => dragged && onChange(focusAt(event))}
              onLostPointerCapture={() => setDragged(undefined)}
            >
              <Picture src={url} sizes="320px" draggable={false} />
              <span style={{ insetInlineStart: `${x}%`, insetBlockStart: `${y}%` }} />
            </Pad>
          </Stage>
          <VisuallyHidden role="status">{`${x}% from the left, ${y}% from the top`}</VisuallyHidden>
          <Crops aria-hidden>
            {Object.entries(CROPS).map(([name, ratio]) => (
              <div key={name} style={{ flex: ratio }}>
                <Picture
                  src={url}
                  sizes="320px"
                  style={{ aspectRatio: ratio, objectPosition: `${x}% ${y}%` }}
                />
                {name}
              </div>
            ))}
          </Crops>
        </Stack>
      )}
    </Field>
  );
}
