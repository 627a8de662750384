import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { BlockProps } from '@/client/runtime/manifest';
import { TargetLink } from '@/client/runtime/target-link';
import { useGates } from '@/client/runtime/use-gates';
import { useWording } from '@/client/ui/use-wording';
import { Cropped } from './cropped';
import { Figure } from './figure';
import { OUTER_RADIUS } from './styles';

const Rounded = styled(Cropped)`
  border-radius: ${OUTER_RADIUS};
  a:hover > & {
    filter: brightness(1.06);
  }
`;

export function ImageBlock({ block, isFirst }: BlockProps<'image'>): ReactNode {
  const t = useWording();
  const { canReach } = useGates();
  const { picture, ratio, link, caption, smallPrint } = block;
  const image = picture && <Rounded picture={picture} ratio={ratio} priority={isFirst} />;
  return (
    <Figure caption={caption} smallPrint={smallPrint}>
      {picture && link && canReach({ link }) ? (
        <TargetLink to={{ link }} aria-label={picture.alt ? undefined : caption || t('common.explore')}>
          {image}
        </TargetLink>
      ) : (
        image
      )}
    </Figure>
  );
}
