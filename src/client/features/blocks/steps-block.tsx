import type { ReactNode } from 'react';
import { css, styled } from 'styled-components';
import type { BlockProps } from '@/client/runtime/manifest';
import { whenNarrow, whenWide } from '@/client/ui/by-width';
import { NamedIcon } from '@/client/ui/named-icon';
import { part } from '@/client/ui/part';
import { color, faded, font, radius, text } from '@/client/ui/tokens';
import { BlockSection } from './block-section';
import { commonRatio, Cropped } from './cropped';
import { evenGrid, evenRow, rowsFor } from './even-grid';
import { Heading, itemLevelOf } from './heading';
import { ITEM_TITLE_SIZE, stack } from './styles';

const MARKER = '44px';

const RULE = `2px solid ${faded(color.muted, 30)}`;

/** One under another along a line, and side by side where there is room. */
const List = styled.ol`
  --between: 28px;
  --least: 10rem;
  --title-size: ${ITEM_TITLE_SIZE};
  --text-size: 0.9375rem;
  --heading-gap: 6px;
  ${stack}
  gap: var(--between);
  list-style: none;
  li {
    position: relative;
    display: flex;
    gap: 16px;
    &:not(:last-child)::before {
      content: '';
      position: absolute;
      inset-block: calc(${MARKER} + 8px) calc(8px - var(--between));
      inset-inline-start: calc(${MARKER} / 2 - 1px);
      border-inline-start: ${RULE};
    }
  }
  ${whenNarrow(
    720,
    css`
      --centring: 0;
      text-align: start;
    `,
  )}
  ${whenWide(
    720,
    css`
      ${evenGrid}
      li {
        flex-direction: column;
        gap: 8px;
        &:not(:last-child)::before {
          inset-block: calc(${MARKER} / 2 - 1px) auto;
          inset-inline: calc(${MARKER} + 12px) calc(12px - var(--between));
          border-inline-start: 0;
          border-block-start: ${RULE};
        }
        [data-align='center'] &::before {
          inset-inline: calc(50% + ${MARKER} / 2 + 12px) calc(${MARKER} / 2 + 12px - 50% - var(--between));
        }
      }
      /* The line ends with each row. */
      overflow: hidden;
    `,
  )}
`;

const Marker = styled.span`
  display: grid;
  flex: none;
  place-items: center;
  inline-size: ${MARKER};
  block-size: ${MARKER};
  margin-inline: var(--centring);
  border-radius: min(50%, ${radius.card} * 2);
  background: ${color.button};
  color: ${color.onButton};
  font: ${font.headingWeight} ${text.lead} / 1 ${font.display};
  font-variant-numeric: lining-nums;
`;

const Body = styled.div`
  ${stack}
  flex: 1;
  gap: 14px;
  min-inline-size: 0;
  padding-block-start: 10px;
  > [data-part='block-picture'] {
    border-radius: ${radius.card};
  }
`;

export function StepsBlock({ block }: BlockProps<'steps'>): ReactNode {
  const { items } = block;
  const ratio = commonRatio(items);
  return (
    <BlockSection block={block}>
      <List style={rowsFor(items.length === 5 ? 5 : evenRow(items.length))}>
        {items.map((item, index) => (
          <li key={index} {...part('step')}>
            <Marker {...part('step-marker')} aria-hidden>
              {item.icon ? <NamedIcon name={item.icon} size={22} /> : index + 1}
            </Marker>
            <Body>
              {item.picture && (
                <Cropped picture={item.picture} ratio={ratio} sizes="(min-width: 760px) 33vw, 80vw" />
              )}
              <Heading of={item} as={itemLevelOf(block)} />
            </Body>
          </li>
        ))}
      </List>
    </BlockSection>
  );
}
