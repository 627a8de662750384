import { Medal } from 'lucide-react';
import type { ReactNode } from 'react';
import type { BlockProps } from '@/client/runtime/manifest';
import { SeeAll } from '@/client/runtime/see-all';
import { useApi } from '@/client/runtime/use-api';
import { Section } from '@/client/ui/section';
import { useWording } from '@/client/ui/use-wording';
import { WinList } from './win-list';

export function WinnersBlock({ block }: BlockProps<'winners'>): ReactNode {
  const t = useWording();
  const { title = t('winners.latest'), limit = 4 } = block;
  const wins = useApi('rankList', {}).winners.slice(0, limit);
  if (wins.length === 0) return null;
  return (
    <Section title={title} icon={Medal} actions={<SeeAll link="/winners" subject={title} />}>
      <WinList wins={wins} />
    </Section>
  );
}
