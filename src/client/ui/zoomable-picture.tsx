import { ZoomIn, ZoomOut } from 'lucide-react';
import { type KeyboardEvent, type MouseEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { styled } from 'styled-components';
import { IconButton } from './button';
import { Row, Stack } from './layout';
import { color, radius, screenHeight, text } from './tokens';

/** Times the size at which the whole picture fits. The last shows a long statement's small print on a phone. */
const ZOOMS = [1, 2, 4, 8];

/** What a dialog leaves after its title and the buttons. */
const FRAME_HEIGHT = `max(160px, ${screenHeight(90)} - 160px)`;

const KEY_STEPS: Partial<Record<string, number>> = { '+': 1, '=': 1, '-': -1 };

/** It scrolls, so the browser itself moves the picture by finger, wheel and arrow keys. */
const Frame = styled.div`
  display: flex;
  block-size: ${FRAME_HEIGHT};
  overflow: auto;
  border-radius: min(${radius.card}, 8px);
  background: ${color.raised};
  overscroll-behavior: contain;
  img {
    max-inline-size: none;
    margin: auto;
    flex: none;
  }
`;

const Step = styled(IconButton)`
  &[aria-disabled='true'] {
    opacity: 0.4;
  }
`;

const Level = styled.output`
  min-inline-size: 5ch;
  font-size: ${text.small};
  text-align: center;
`;

interface Props {
  src: string;
  alt: string;
  labels: Record<'zoomIn' | 'zoomOut', string>;
  /** Stands beside the zoom buttons. */
  children?: ReactNode;
}

/** Zooms by its buttons, by + and -, and by a press on the part to be read. */
export function ZoomablePicture({ src, alt, labels, children }: Props): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const picture = useRef<HTMLImageElement>(null);
  const [step, setStep] = useState(0);
  const [shape, setShape] = useState<{ width: number; height: number }>();
  const zoom = ZOOMS[step] ?? 1;
  const isLargest = step === ZOOMS.length - 1;

  // So that its keys work as soon as it is shown.
  useEffect(() => frame.current?.focus({ preventScroll: true }), []);

  /** What is at the point, or else in the middle, stays where it is. */
  function zoomTo(next: number, point?: { clientX: number; clientY: number }): void {
    if (!frame.current || !picture.current || !(next in ZOOMS)) return;
    const view = frame.current.getBoundingClientRect();
    const { clientX = view.x + view.width / 2, clientY = view.y + view.height / 2 } = point ?? {};
    const before = picture.current.getBoundingClientRect();
    flushSync(() => setStep(next));
    const after = picture.current.getBoundingClientRect();
    frame.current.scrollBy(
      after.x + ((clientX - before.x) / before.width) * after.width - clientX,
      after.y + ((clientY - before.y) / before.height) * after.height - clientY,
    );
  }

  const onKeyDown = ({ key, ctrlKey, metaKey }: KeyboardEvent): void => {
    const by = KEY_STEPS[key];
    if (by && !ctrlKey && !metaKey) zoomTo(step + by);
  };

  // Its box has the picture's own shape, so that there is no blank margin to get lost in.
  const fitted = shape ? `min(100%, ${FRAME_HEIGHT} * ${shape.width / shape.height})` : '100%';

  return (
    <Stack $gap={8} onKeyDown={onKeyDown}>
      <Frame
        ref={frame}
        role="group"
        aria-label={alt}
        tabIndex={0}
        style={{ cursor: isLargest ? 'zoom-out' : 'zoom-in' }}
        onClick={(event: MouseEvent) => zoomTo(isLargest ? 0 : step + 1, event)}
      >
        <img
          ref={picture}
          src={src}
          alt={alt}
          style={{ inlineSize: `calc(${zoom} * ${fitted})` }}
          onLoad={({ currentTarget }) =>
            setShape({ width: currentTarget.naturalWidth, height: currentTarget.naturalHeight })
          }
        />
      </Frame>
      <Row $justify="space-between">
        <Row style={{ gap: 0 }}>
          <Step
            type="button"
            aria-label={labels.zoomOut}
            aria-disabled={step === 0}
            onClick={() => zoomTo(step - 1)}
          >
            <ZoomOut size={20} />
          </Step>
          <Level>{zoom}×</Level>
          <Step
            type="button"
            aria-label={labels.zoomIn}
            aria-disabled={isLargest}
            onClick={() => zoomTo(step + 1)}
          >
            <ZoomIn size={20} />
          </Step>
        </Row>
        {children}
      </Row>
    </Stack>
  );
}
