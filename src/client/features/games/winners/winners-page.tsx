import { useSuspenseQuery } from '@tanstack/react-query';
import { Crown, Medal } from 'lucide-react';
import type { ReactNode } from 'react';
import { useRuntime } from '@/client/runtime/runtime';
import { callQuery, useSite } from '@/client/runtime/use-api';
import { Container } from '@/client/ui/layout';
import { MessagePanel } from '@/client/ui/message-panel';
import { PageBanner } from '@/client/ui/page-banner';
import { Section } from '@/client/ui/section';
import { useWording } from '@/client/ui/use-wording';
import { WinList } from './win-list';

export function WinnersPage(): ReactNode {
  const t = useWording();
  const { hue, backdropSeed } = useSite().look;
  // The page comes from a cache, and someone who has just won comes to find their name.
  const { winners, leaders } = useSuspenseQuery({
    ...callQuery(useRuntime().api, 'rankList', {}),
    refetchOnMount: 'always',
  }).data;
  return (
    <>
      <Container>
        <PageBanner
          title={t('winners.title')}
          subtitle={t('winners.about')}
          scene={{ motif: 'trophy', hue, seed: backdropSeed }}
        />
      </Container>
      {winners.length === 0 ? (
        <MessagePanel icon={Medal} title={t('winners.noneTitle')} message={t('winners.none')} />
      ) : (
        <>
          <Section title={t('winners.leaders')} icon={Crown}>
            <WinList wins={leaders} ranked />
          </Section>
          <Section title={t('winners.latest')} icon={Medal}>
            <WinList wins={winners} />
          </Section>
        </>
      )}
    </>
  );
}
