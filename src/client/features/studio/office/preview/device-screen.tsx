import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { styled } from 'styled-components';
import { color, shadow } from '@/client/ui/tokens';
import type { Device } from '../state/view-store';

/** In CSS pixels. A desktop's window takes whatever height there is. */
const SCREENS = {
  phone: { width: 390, height: 844, corner: 22 },
  tablet: { width: 820, height: 1180, corner: 16 },
  desktop: { width: 1280, height: Infinity, corner: 8 },
};

const Room = styled.div`
  position: absolute;
  inset: 0;
  display: grid;
  place-content: center;
`;

const Screen = styled.div`
  position: relative;
  overflow: hidden;
  background: ${color.surface};
  box-shadow:
    0 0 0 1px ${color.line},
    ${shadow.card};

  iframe {
    position: absolute;
    inset-block-start: 0;
    inset-inline-start: 0;
    inline-size: calc(100% / var(--scale));
    block-size: calc(100% / var(--scale));
    border: 0;
    transform: scale(var(--scale));
    transform-origin: 0 0;
  }
`;

/** Lays out the frame in it at a device's width, and shrinks it to the room that there is. */
export function DeviceScreen({ device, children }: { device: Device; children: ReactNode }): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry && setRoom(entry.contentRect));
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);

  const { width, height, corner } = SCREENS[device];
  const scale = Math.min(1, room.width / width) || 1;
  return (
    <Room ref={element}>
      <Screen
        style={{
          '--scale': scale,
          inlineSize: device === 'desktop' ? room.width : width * scale,
          blockSize: Math.min(room.height, height * scale),
          borderRadius: corner,
        }}
      >
        {children}
      </Screen>
    </Room>
  );
}
