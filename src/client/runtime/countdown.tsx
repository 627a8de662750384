import { type ReactNode, useEffect, useState } from 'react';
import { useWording } from '@/client/ui/use-wording';

const DAY_SECONDS = 86_400;

interface Props {
  seconds: number;
  /** The time at which that many seconds were left. */
  fromMs: number;
  paused?: boolean;
  /** Leaves out the hours when there are none. */
  short?: boolean;
}

/** Each tick reads the time left from the deadline, since a hidden tab's timers fall behind. */
export function Countdown({ seconds, fromMs, paused, short }: Props): ReactNode {
  const t = useWording();
  const [nowMs, setNowMs] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNowMs(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  const left = Math.max(0, seconds - (paused ? 0 : Math.max(0, Math.floor((nowMs - fromMs) / 1000))));
  const days = Math.floor(left / DAY_SECONDS);
  return (
    <strong role="timer" style={{ fontVariantNumeric: 'lining-nums tabular-nums', whiteSpace: 'nowrap' }}>
      {days > 0 && `${t('length.days', { count: days })} `}
      <bdi dir="ltr">
        {new Date((left % DAY_SECONDS) * 1000).toISOString().slice(short && left < 3600 ? 14 : 11, 19)}
      </bdi>
    </strong>
  );
}
