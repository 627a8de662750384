import { CalendarClock } from 'lucide-react';
import { type ReactNode, useSyncExternalStore } from 'react';
import { css, styled } from 'styled-components';
import type { BlockProps } from '@/client/runtime/manifest';
import { whenNarrow, whenWide } from '@/client/ui/by-width';
import { container } from '@/client/ui/container-query';
import { panel } from '@/client/ui/layout';
import { part } from '@/client/ui/part';
import { color, faded, font, radius, text } from '@/client/ui/tokens';
import { useWording } from '@/client/ui/use-wording';
import { Buttons } from './buttons';
import { Heading } from './heading';
import { SmallPrint } from './small-print';
import { bleedingBox, OUTER_RADIUS, stack } from './styles';

const UNITS = [
  { name: 'days', seconds: 86_400, wrapsAt: Infinity },
  { name: 'hours', seconds: 3600, wrapsAt: 24 },
  { name: 'minutes', seconds: 60, wrapsAt: 60 },
  { name: 'seconds', seconds: 1, wrapsAt: 60 },
] as const;

const Box = styled.section`
  ${bleedingBox}
`;

/** The clock stands beside the words and the buttons where there is room, and between them where there is not. */
const Panel = styled.div`
  ${stack}
  gap: 20px;
  padding-inline: var(--block-inset, 0);
  &[data-panelled='true'] {
    ${panel}
    padding: clamp(18px, 3.4%, 44px) var(--block-inset, clamp(18px, 4%, 48px));
    border-radius: ${OUTER_RADIUS};
  }
  ${whenWide(
    860,
    css`
      &[data-beside='true'] {
        grid-template-columns: minmax(0, 1fr) min(30rem, 50%);
        gap: 0 48px;
        > * {
          grid-column: 1;
          align-self: center;
        }
        > [data-clock] {
          grid-area: 1 / 2 / span 3;
        }
        > [data-clock] ~ * {
          margin-block-start: 20px;
        }
      }
    `,
  )}
`;

const Deadline = styled.div`
  ${container}
  ${stack}
  gap: 12px;
  inline-size: 100%;
  max-inline-size: 30rem;
  margin-inline: var(--centring);
  > p {
    display: flex;
    justify-content: var(--justify);
    gap: 8px;
    font-size: ${text.small};
    font-weight: 600;
  }
  svg {
    margin-block-start: 1px;
    color: ${color.brandText};
  }
  > strong {
    font: ${font.headingWeight} ${text.heading} / 1.25 ${font.display};
    white-space: pre-line;
  }
`;

/* eslint-disable marquee/browser-floor -- An older browser without scripts shows dashes above the date. */
const hiddenWithoutScripts = css`
  @media (scripting: none) {
    display: none;
  }
`;
/* eslint-enable marquee/browser-floor */

const Clock = styled.div`
  display: grid;
  /* A box grows for a long label, or for hundreds of days. */
  grid-template-columns: repeat(4, 1fr);
  gap: 8px;
  text-align: center;
  > span {
    padding: 14px 4px 10px;
    border-radius: min(${radius.card}, 16px);
    background: ${color.brandSoft};
    box-shadow: inset 0 0 0 1px ${faded(color.brandText, 14)};
    color: ${color.muted};
    font-size: ${text.tiny};
  }
  b {
    display: block;
    color: ${color.text};
    font: ${font.headingWeight} clamp(1.5rem, 8 * var(--cqi), 2.4rem) / 1.15 ${font.display};
    font-variant-numeric: lining-nums tabular-nums;
    white-space: nowrap;
  }
  ${whenNarrow(
    280,
    css`
      grid-template-columns: repeat(2, 1fr);
    `,
  )}
  ${hiddenWithoutScripts}
`;

function everyTick(onTick: () => void): () => void {
  // More often than each second, so that none is skipped.
  const timer = setInterval(onTick, 250);
  return () => clearInterval(timer);
}

/** Undefined on the server, whose page is cached. Each tick reads the deadline, since a hidden tab's timers fall behind. */
function useSecondsUntil(epochMs: number): number | undefined {
  return useSyncExternalStore(
    everyTick,
    () => Math.max(0, Math.ceil((epochMs - Date.now()) / 1000)),
    () => undefined,
  );
}

export function CountdownBlock({ block }: BlockProps<'countdown'>): ReactNode {
  const t = useWording();
  const { eyebrow, title, to } = block;
  const left = useSecondsUntil(to.epochMs);
  const hasEnded = to.hasPassed || left === 0;
  return (
    <Box data-align={block.align}>
      <Panel
        {...part('panel')}
        data-panelled={!block.style?.background}
        data-beside={Boolean(title) && block.align !== 'center'}
      >
        <Heading of={hasEnded ? { eyebrow, title } : block} />
        <Deadline data-clock>
          {hasEnded ? (
            <strong>
              <bdi>{block.endedText || t('countdown.ended')}</bdi>
            </strong>
          ) : (
            <Clock role="timer" {...part('clock')}>
              {UNITS.map(({ name, seconds, wrapsAt }) => (
                <span key={name}>
                  <b translate="no">
                    {left === undefined ? '–' : String(Math.floor(left / seconds) % wrapsAt).padStart(2, '0')}
                  </b>{' '}
                  {t(`countdown.${name}`)}{' '}
                </span>
              ))}
            </Clock>
          )}
          <p>
            <CalendarClock size={18} />
            <time dateTime={new Date(to.epochMs).toISOString()}>{to.text}</time>
          </p>
        </Deadline>
        {!hasEnded && <Buttons buttons={block.buttons} />}
        <SmallPrint>{block.smallPrint}</SmallPrint>
      </Panel>
    </Box>
  );
}
