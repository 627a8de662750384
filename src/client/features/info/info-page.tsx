import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { TargetLink } from '@/client/runtime/target-link';
import { useApi, useSite } from '@/client/runtime/use-api';
import { useCurrentRoute, useGates } from '@/client/runtime/use-gates';
import { ArtHeader } from '@/client/ui/art-header';
import { Button } from '@/client/ui/button';
import { Container, panel, Stack } from '@/client/ui/layout';
import { PageBanner } from '@/client/ui/page-banner';
import { RichText } from '@/client/ui/rich-text';
import { from, text } from '@/client/ui/tokens';
import { useWording } from '@/client/ui/use-wording';

const Story = styled.article`
  ${panel}
  display: grid;
  overflow: hidden;
  > div {
    align-content: center;
    justify-items: start;
    padding: clamp(18px, 3vw, 40px);
  }
  h2 {
    font-size: ${text.heading};
  }
  ${from.desktop} {
    --art-ratio: auto;
    grid-template-columns: 2fr 3fr;
    min-block-size: 260px;
    &:nth-child(even) {
      grid-template-columns: 3fr 2fr;
      > span {
        order: 1;
      }
    }
  }
`;

/** `/description` and `/sponsor`. */
export function InfoPage(): ReactNode {
  const t = useWording();
  const { hue, backdropSeed } = useSite().look;
  const { canReach } = useGates();
  const name = useCurrentRoute()?.path === '/sponsor' ? 'sponsor' : 'description';
  return (
    <Container>
      <PageBanner title={t(`info.${name}`)} scene={{ motif: 'star', hue, seed: backdropSeed }} />
      <Stack>
        {useApi('infoPages', {})[name].map(({ title, content, link, ...picture }, index) => (
          <Story key={index}>
            <ArtHeader picture={picture} />
            <Stack $gap={12}>
              <h2>
                <bdi>{title}</bdi>
              </h2>
              <RichText html={content} />
              {link && canReach({ link }) && (
                <Button as={TargetLink} to={{ link }}>
                  {t('common.explore')}
                </Button>
              )}
            </Stack>
          </Story>
        ))}
      </Stack>
    </Container>
  );
}
