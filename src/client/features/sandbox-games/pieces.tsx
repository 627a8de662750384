import type { ReactNode } from 'react';
import { css, keyframes, styled } from 'styled-components';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { Balls } from '@/client/ui/balls';
import { Picture } from '@/client/ui/picture';
import { color, faded, screenHeight } from '@/client/ui/tokens';
import { REEL, type SandboxKind, SLOT_SYMBOLS, symbolUrl } from '@/shared/features/sandbox-games/game-rules';

const turn = keyframes`to { transform: translateY(calc(-100% * ${REEL.length} / ${REEL.length + 3})); }`;
const tumble = keyframes`to { transform: rotate(1turn); }`;
const land = keyframes`from { transform: scale(1.12); }`;

const Machine = styled.div`
  --cell: clamp(56px, var(--piece, min(26vw, ${screenHeight(19)})), 150px);
  position: relative;
  display: flex;
  gap: 6px;
  padding: 8px;
  border: 3px solid ${color.accent};
  border-radius: 22px;
  background: ${color.deep};
  box-shadow: 0 0 50px ${faded(color.accent, 35)};
  direction: ltr;
  /* The line that pays. */
  &::after {
    content: '';
    position: absolute;
    inset: calc(50% - var(--cell) / 2) -3px;
    border: 2px solid ${color.accent};
    border-radius: 8px;
  }
`;

const Reel = styled.div<{ $turning: boolean }>`
  block-size: calc(var(--cell) * 1.7);
  overflow: hidden;
  border-radius: 14px;
  background: ${faded(color.onDeep, 14)};
  -webkit-mask-image: linear-gradient(transparent, ${color.deep} 24% 76%, transparent);
  mask-image: linear-gradient(transparent, ${color.deep} 24% 76%, transparent);
  > div {
    margin-block-start: calc(var(--cell) * -0.65);
    animation: ${({ $turning }) =>
      $turning
        ? css`
            ${turn} 0.9s linear infinite
          `
        : css`
            ${land} 0.25s
          `};
  }
  img {
    inline-size: var(--cell);
    block-size: var(--cell);
    padding: 4%;
  }
`;

const Die = styled.div<{ $rolling: boolean; $size: string }>`
  display: inline-grid;
  grid-template: repeat(3, 1fr) / repeat(3, 1fr);
  place-items: center;
  inline-size: ${({ $size }) => $size};
  aspect-ratio: 1;
  padding: calc(${({ $size }) => $size} * 0.13);
  border-radius: 22%;
  background: ${color.onDeep};
  box-shadow:
    inset 0 calc(${({ $size }) => $size} * -0.07) 0 ${faded(color.deep, 18)},
    0 0 0 1px ${faded(color.deep, 30)};
  animation: ${({ $rolling }) =>
    $rolling
      ? css`
          ${tumble} 0.45s linear infinite
        `
      : css`
          ${land} 0.25s
        `};
  i {
    inline-size: 72%;
    aspect-ratio: 1;
    border-radius: 50%;
    background: ${color.deep};
  }
`;

const InRow = styled.div<{ $gap: number }>`
  display: flex;
  gap: ${({ $gap }) => $gap}px;
  direction: ltr;
`;

/** Where each face has its pips, on a grid of three by three. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

function symbolAt(stop: number): (typeof SLOT_SYMBOLS)[number] {
  return SLOT_SYMBOLS[REEL[(stop + REEL.length) % REEL.length] ?? 0] ?? 'cherries';
}

function useSymbolNames(stops: readonly number[]): string {
  const t = useAccountWording();
  return stops.map((stop) => t(`symbol.${symbolAt(stop)}`)).join(', ');
}

/** Above and below the line are the reel's own next stops, so no near miss is staged. */
export function Reels({ stops, turning }: { stops: readonly number[]; turning: boolean }): ReactNode {
  return (
    <Machine role="img" aria-label={useSymbolNames(stops)}>
      {stops.map((stop, reel) => (
        <Reel key={reel} $turning={turning}>
          <div>
            {Array.from({ length: REEL.length + 3 }, (_, place) => (
              <Picture key={place} src={symbolUrl(symbolAt(stop + place - 1))} loading="eager" />
            ))}
          </div>
        </Reel>
      ))}
    </Machine>
  );
}

export function Dice({
  outcome,
  rolling = false,
  small,
}: {
  outcome: readonly number[];
  rolling?: boolean;
  small?: boolean;
}): ReactNode {
  return (
    <InRow role="img" aria-label={outcome.map((face) => face + 1).join(' + ')} $gap={small ? 4 : 22}>
      {outcome.map((face, index) => (
        <Die
          key={index}
          $rolling={rolling}
          $size={small ? '24px' : `clamp(64px, var(--piece, min(26vw, ${screenHeight(20)})), 150px)`}
        >
          {PIPS[face]?.map((place) => (
            <i key={place} style={{ gridArea: `${Math.floor(place / 3) + 1} / ${(place % 3) + 1}` }} />
          ))}
        </Die>
      ))}
    </InRow>
  );
}

function Symbols({ stops }: { stops: readonly number[] }): ReactNode {
  return (
    <InRow role="img" aria-label={useSymbolNames(stops)} $gap={2}>
      {stops.map((stop, index) => (
        <Picture key={index} src={symbolUrl(symbolAt(stop))} width={26} height={26} />
      ))}
    </InRow>
  );
}

/** An outcome in small, for a list. */
export function Outcome({ kind, outcome }: { kind: SandboxKind; outcome: readonly number[] }): ReactNode {
  if (kind === 'slot') return <Symbols stops={outcome} />;
  return kind === 'dice' ? <Dice outcome={outcome} small /> : <Balls numbers={outcome} size={22} />;
}
