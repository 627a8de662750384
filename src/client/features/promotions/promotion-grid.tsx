import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { TargetLink } from '@/client/runtime/target-link';
import { ArtHeader } from '@/client/ui/art-header';
import { FinePrint } from '@/client/ui/fine-print';
import { liftOnHover, panel } from '@/client/ui/layout';
import { color, font, space, text } from '@/client/ui/tokens';
import { useWording } from '@/client/ui/use-wording';
import type { Promotion } from '@/shared/features/promotions/endpoints/promotions';

const Grid = styled.ul`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, max(290px, 26%)), 1fr));
  gap: calc(${space.gap} * 1.25);
`;

const Card = styled(TargetLink)`
  ${panel}
  ${liftOnHover}
  display: flex;
  flex-direction: column;
  inline-size: 100%;
  block-size: 100%;
  overflow: hidden;
`;

const Words = styled.span`
  display: grid;
  gap: 4px;
  padding: 16px 18px 18px;
  color: ${color.muted};
  font-size: ${text.small};
  b {
    color: ${color.text};
    font: ${font.headingWeight} ${text.lead} / 1.3 ${font.display};
  }
  small {
    color: ${color.brandText};
    font-size: ${text.tiny};
  }
`;

export function PromotionGrid({ promotions }: { promotions: readonly Promotion[] }): ReactNode {
  const t = useWording();
  return (
    <Grid>
      {promotions.map((promotion) => (
        <li key={promotion.id} id={promotion.id}>
          <Card to={{ modal: 'promotion', props: { promotion } }}>
            <ArtHeader picture={promotion} badge={t(`promotionType.${promotion.promotionType}`)} />
            <Words>
              <b>
                <bdi>{promotion.title}</bdi>
              </b>{' '}
              <span>
                <bdi>{promotion.summary}</bdi>
              </span>{' '}
              <FinePrint sentences={promotion.conditions} />
              {promotion.startDateStr && (
                <small>{t('promotions.starts', { 0: promotion.startDateStr })}</small>
              )}
              {promotion.endDateStr && <small>{t('promotions.ends', { 0: promotion.endDateStr })}</small>}
            </Words>
          </Card>
        </li>
      ))}
    </Grid>
  );
}
