import { CalendarClock } from 'lucide-react';
import { type ReactNode, useSyncExternalStore } from 'react';
import { styled } from 'styled-components';
import type { BlockProps } from '@/client/runtime/manifest';
import { panel } from '@/client/ui/layout';
import { part } from '@/client/ui/part';
import { color, font, radius, text } from '@/client/ui/tokens';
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

const Panel = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: var(--justify);
  gap: 22px 48px;
  padding-inline: var(--block-inset, 0);
  &[data-panelled='true'] {
    ${panel}
    padding: clamp(18px, 4%, 48px) var(--block-inset, clamp(18px, 4%, 48px));
    border-radius: ${OUTER_RADIUS};
  }
  > * {
    flex: 1 1 100%;
    min-inline-size: 0;
    max-inline-size: none;
  }
  > :is(:first-child, [data-clock]) {
    flex-basis: 22rem;
  }
  [data-align='center'] > & {
    ${stack}
  }
`;

const Deadline = styled.div`
  ${stack}
  gap: 12px;
  && {
    inline-size: 100%;
    max-inline-size: 30rem;
    margin-inline: var(--centring);
  }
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
    font: 700 ${text.heading} / 1.25 ${font.display};
    white-space: pre-line;
  }
`;

const Clock = styled.div`
  display: grid;
  grid-template-columns: repeat(4, minmax(0, 1fr));
  gap: 8px;
  text-align: center;
  > span {
    padding: 14px 2px 10px;
    border-radius: min(${radius.card}, 16px);
    background: ${color.brandSoft};
    color: ${color.muted};
    font-size: ${text.tiny};
  }
  b {
    display: block;
    color: ${color.text};
    font: 700 clamp(1.5rem, 1.1rem + 1.6vw, 2.4rem) / 1.15 ${font.display};
    font-variant-numeric: lining-nums tabular-nums;
    white-space: nowrap;
  }
  /* Without scripts it would never start, and the date says it all. */
  @media (scripting: none) {
    display: none;
  }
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
      <Panel {...part('panel')} data-panelled={!block.style?.background}>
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
