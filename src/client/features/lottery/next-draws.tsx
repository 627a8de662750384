import { Timer } from 'lucide-react';
import type { ReactNode } from 'react';
import type { BlockProps } from '@/client/runtime/manifest';
import { Section } from '@/client/ui/section';
import { useWording } from '@/client/ui/use-wording';
import { LotteryCards } from './lottery-cards';
import { useDraws } from './use-draws';

export function NextDraws({ block }: BlockProps<'nextDraws'>): ReactNode {
  const t = useWording();
  const { title = t('lottery.nextDraws'), limit = 6 } = block;
  const { data, fromMs } = useDraws('popularLotteries', {}, (all) => all.slice(0, limit));
  if (data.length === 0) return null;
  return (
    <Section title={title} icon={Timer}>
      <LotteryCards lotteries={data.slice(0, limit)} shows="countdown" fromMs={fromMs} />
    </Section>
  );
}
