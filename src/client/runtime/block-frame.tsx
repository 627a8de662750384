import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { part } from '@/client/ui/part';
import { color, space } from '@/client/ui/tokens';
import type { Block } from '@/shared/pages/shown-block';

/** A block keeps `space.section` above itself and `space.gutter` at its sides, so a style only has to change those. */
export const StyledBand = styled.div<{ $colours?: string }>`
  ${({ $colours }) => $colours && `${$colours};`}
  &[data-spacing='none'] {
    --section: 0px;
  }
  &[data-spacing='small'] {
    --section: clamp(12px, 1.6vw, 24px);
  }
  &[data-spacing='large'] {
    --section: clamp(56px, 8vw, 120px);
  }
  &[data-width='narrow'] > * {
    --gutter: min(${space.edge}, var(--widest-gutter, ${space.edge}));
    max-inline-size: calc(760px + 2 * ${space.gutter});
    margin-inline: auto;
  }
  &[data-width='wide'] > * {
    --gutter: min(${space.edge}, var(--widest-gutter, ${space.edge}));
  }
  &[data-width='full'] > * {
    --gutter: 0px;
  }
  &[data-background] {
    display: flow-root;
    margin-block-start: ${space.section};
    padding-block-end: ${space.section};
    background: ${color.canvas};
    color: ${color.text};
    &:first-child,
    :where([data-background]:not(:empty)) + &,
    :where([data-background]:not(:empty) + :empty) + & {
      margin-block-start: 0;
    }
  }
  &[data-background='surface'] {
    background: ${color.surface};
  }
  &[data-background='raised'] {
    background: ${color.raised};
  }
  &[data-background='soft'] {
    background: ${color.brandSoft};
  }
  /* A block with nothing to show, such as a rail without games, leaves no empty band. */
  &:empty,
  [data-resuming] &[data-for-guests] {
    display: none;
  }
  @supports selector(:has(a)) {
    &:has(> [data-inner]:empty) {
      display: none;
    }
  }
`;

/** Gives a block its anchor, background, width and spacing. */
export function BlockFrame({ block, children }: { block: Block; children: ReactNode }): ReactNode {
  const { type, id, gate, style: { background, width, spacing, colours } = {} } = block;
  return (
    <StyledBand
      {...part('block')}
      id={id}
      data-block={type}
      data-place={block.place}
      data-background={background}
      data-width={width}
      data-spacing={spacing}
      data-for-guests={gate?.audience?.includes('member') === false ? '' : undefined}
      $colours={colours}
    >
      {width ? <div data-inner="">{children}</div> : children}
    </StyledBand>
  );
}
