import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Button } from '@/client/ui/button';
import { Muted, Stack } from '@/client/ui/layout';
import { useWording } from '@/client/ui/use-wording';
import { chooseConsent } from './use-consent';

/** Declining looks the same as agreeing, and is as easy. */
const Answers = styled.div`
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 10px;
`;

export function ConsentQuestion({ onAnswer }: { onAnswer?: () => void }): ReactNode {
  const t = useWording();
  return (
    <Stack $gap={12}>
      <Muted>{t('consent.text')}</Muted>
      <Answers>
        {(['denied', 'granted'] as const).map((consent) => (
          <Button
            key={consent}
            onClick={() => {
              chooseConsent(consent);
              onAnswer?.();
            }}
          >
            {t(`consent.${consent}`)}
          </Button>
        ))}
      </Answers>
    </Stack>
  );
}
