import { ArrowRight } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { styled } from 'styled-components';
import type { BlockProps } from '@/client/runtime/manifest';
import { TargetLink } from '@/client/runtime/target-link';
import { useGates } from '@/client/runtime/use-gates';
import { liftOnHover, panel } from '@/client/ui/layout';
import { NamedIcon } from '@/client/ui/named-icon';
import { part } from '@/client/ui/part';
import { color, radius, space, text, TOUCH_TARGET } from '@/client/ui/tokens';
import { useWording } from '@/client/ui/use-wording';
import { Buttons } from './buttons';
import { Cropped } from './cropped';
import { Heading } from './heading';
import { SmallPrint } from './small-print';
import { iconTile, ITEM_TITLE_SIZE } from './styles';

const Body = styled.div`
  --title-size: ${ITEM_TITLE_SIZE};
  --text-size: 0.9375rem;
  --heading-gap: 6px;
  --button-height: ${TOUCH_TARGET};
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 14px;
  padding: min(${space.gap} / 2 + 14px, 10%);
  &:empty {
    display: none;
  }
  > span {
    ${iconTile}
  }
  /* At the foot, so that a row's links and buttons line up. Buttons stand above the card's own link. */
  > :is(a, [data-part='block-buttons']) {
    margin-block-start: auto;
  }
  > [data-part='block-buttons'] {
    z-index: 1;
  }
`;

const Box = styled.li`
  position: relative;
  display: flex;
  flex-direction: column;
  min-inline-size: 0;
  border-radius: ${radius.card};
  &[data-plain='false'] {
    ${panel}
    overflow: hidden;
    &[data-linked='true'] {
      ${liftOnHover}
    }
  }
  &[data-plain='true'] {
    gap: 16px;
    ${Body} {
      padding: 0;
    }
    > [data-part='block-picture'] {
      border-radius: inherit;
    }
  }
`;

/** Covers its card. */
const CardLink = styled(TargetLink)`
  outline: none;
  &::after {
    content: '';
    position: absolute;
    inset: 0;
    border-radius: ${radius.card};
  }
  &:focus-visible::after {
    outline: 2px solid ${color.brandText};
    outline-offset: -3px;
  }
  &:not(:empty) {
    display: flex;
    align-items: center;
    justify-content: var(--justify);
    gap: 6px;
    color: ${color.brandText};
    font-size: ${text.small};
    font-weight: 700;
  }
  &:hover {
    text-decoration: underline;
  }
  bdi {
    min-inline-size: 0;
  }
`;

interface Props {
  item: BlockProps<'cards'>['block']['items'][number];
  level: 'h2' | 'h3';
  plain?: boolean;
  artwork: Omit<ComponentProps<typeof Cropped>, 'picture'>;
}

export function Card({ item, level, plain = false, artwork }: Props): ReactNode {
  const t = useWording();
  const { canReach } = useGates();
  const { picture, icon, title, label } = item;
  const target = item.link && canReach({ link: item.link }) ? { link: item.link } : undefined;
  const name = [label, title || picture?.alt].filter(Boolean).join(': ') || t('common.explore');
  return (
    <Box {...part('card')} data-plain={plain} data-linked={Boolean(target)}>
      {picture && <Cropped picture={picture} {...artwork} />}
      <Body>
        {icon && (
          <span {...part('block-icon')}>
            <NamedIcon name={icon} size={24} />
          </span>
        )}
        <Heading of={item} as={level} />
        {target && label && (
          <CardLink to={target} aria-label={name}>
            <bdi>{label}</bdi>
            <ArrowRight size={16} className="mirrored" />
          </CardLink>
        )}
        <Buttons buttons={item.buttons} />
        <SmallPrint>{item.smallPrint}</SmallPrint>
      </Body>
      {target && !label && (
        <CardLink to={target} aria-label={name} style={{ position: 'absolute', inset: 0 }} />
      )}
    </Box>
  );
}
