import { CircleDot } from 'lucide-react';
import type { ReactNode } from 'react';
import type { BlockProps } from '@/client/runtime/manifest';
import { Section } from '@/client/ui/section';
import { useWording } from '@/client/ui/use-wording';
import { LotteryCards } from './lottery-cards';
import { useDraws } from './use-draws';

export function LatestResults({ block }: BlockProps<'lotteryResults'>): ReactNode {
  const t = useWording();
  const { title = t('lottery.latestResults'), limit = 6 } = block;
  // Once a minute: cards that changed places at every draw could not be read or pressed.
  const { data } = useDraws('latestDraws', {}, () => []);
  if (data.length === 0) return null;
  return (
    <Section title={title} icon={CircleDot}>
      <LotteryCards lotteries={data.slice(0, limit)} shows="result" />
    </Section>
  );
}
