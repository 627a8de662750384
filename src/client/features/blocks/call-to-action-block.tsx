import type { ReactNode } from 'react';
import { css, styled } from 'styled-components';
import type { BlockProps } from '@/client/runtime/manifest';
import { NamedIcon } from '@/client/ui/named-icon';
import { part } from '@/client/ui/part';
import { color, faded, radius } from '@/client/ui/tokens';
import { Buttons } from './buttons';
import { Cropped } from './cropped';
import { Heading } from './heading';
import { SmallPrint } from './small-print';
import { bleedingBox, darkGround, iconTile, OUTER_RADIUS, stack } from './styles';

/** The glow is faint enough that white text reaches AA on it, even if the brand's colour is white. */
const panelled = css`
  ${darkGround}
  padding-block: clamp(24px, 4.5%, 56px);
  padding-inline: var(--block-inset, clamp(22px, 4.5%, 56px));
  border-radius: ${OUTER_RADIUS};
  background: radial-gradient(90% 160% at 100% 0, ${faded(color.brand, 30)}, transparent), ${color.deep};
  box-shadow: inset 0 0 0 1px ${faded(color.onDeep, 10)};
`;

const Box = styled.section`
  ${bleedingBox}
`;

const Panel = styled.div<{ $panelled: boolean }>`
  padding-inline: var(--block-inset, 0);
  ${({ $panelled }) => $panelled && panelled}
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: var(--justify);
  gap: 24px 48px;
  > [data-part='block-picture'] {
    flex: 1 1 17rem;
    border-radius: ${radius.card};
  }
`;

/** The buttons stand beside the words where there is room, unless a picture or centring puts them below. */
const Message = styled.div`
  --button-height: 52px;
  --title-size: clamp(1.5rem, 1rem + 2.8 * var(--cqi), 2.4rem);
  display: flex;
  flex: 2 1 22rem;
  flex-wrap: wrap;
  align-items: center;
  justify-content: var(--justify);
  gap: 20px 24px;
  min-inline-size: 0;
  > * {
    min-inline-size: 0;
  }
  > span {
    ${iconTile}
  }
  > div:first-of-type {
    flex: 1 1 24rem;
  }
  &[data-stacked='true'] {
    ${stack}
  }
  > p {
    flex-basis: 100%;
    max-inline-size: none;
  }
`;

export function CallToActionBlock({ block, isFirst }: BlockProps<'callToAction'>): ReactNode {
  const { picture, icon, align } = block;
  return (
    <Box data-align={align}>
      <Panel {...part('panel')} $panelled={!block.style?.background}>
        <Message data-stacked={Boolean(picture) || align === 'center'}>
          {icon && (
            <span {...part('block-icon')}>
              <NamedIcon name={icon} size={24} />
            </span>
          )}
          <Heading of={block} />
          <Buttons buttons={block.buttons} />
          <SmallPrint>{block.smallPrint}</SmallPrint>
        </Message>
        {picture && <Cropped picture={picture} priority={isFirst} sizes="(min-width: 760px) 40vw, 100vw" />}
      </Panel>
    </Box>
  );
}
