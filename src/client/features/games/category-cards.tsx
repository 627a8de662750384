import { LayoutGrid } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { BlockProps } from '@/client/runtime/manifest';
import { TargetLink } from '@/client/runtime/target-link';
import { liftOnHover, panel } from '@/client/ui/layout';
import { Picture } from '@/client/ui/picture';
import { Section } from '@/client/ui/section';
import { color, faded, font, from, space, text } from '@/client/ui/tokens';
import { useWording } from '@/client/ui/use-wording';
import { artUrl } from '@/shared/art-urls';
import { CATEGORIES } from '@/shared/features/games/categories';
import { useLaneTarget } from './use-game-menu';
import { useLanes } from './use-lanes';

const Cards = styled.ul<{ $perRow: number }>`
  display: flex;
  flex-wrap: wrap;
  gap: ${space.gap};
  li {
    flex: 1 1 40%;
    min-inline-size: 0;
    ${from.desktop} {
      flex-basis: calc(100% / ${({ $perRow }) => $perRow} - ${space.gap});
    }
  }
`;

const Card = styled(TargetLink)`
  ${panel}
  ${liftOnHover}
  display: flex;
  align-items: center;
  inline-size: 100%;
  block-size: 100%;
  min-block-size: clamp(80px, 8.5vw, 116px);
  padding-inline-start: clamp(12px, 1.4vw, 20px);
  overflow: hidden;
  background-image: linear-gradient(120deg, transparent 45%, ${faded(color.brand, 14)});
  > span {
    flex: 1;
    max-inline-size: calc(100% - 24px);
    padding-block: 10px;
  }
  b {
    display: block;
    word-break: keep-all;
    font: ${font.headingWeight} clamp(0.875rem, 0.75rem + 0.5vw, 1.15rem) / 1.2 ${font.display};
  }
  small {
    display: block;
    color: ${color.muted};
    font-size: ${text.tiny};
  }
  /* It gives way to a long word. */
  img {
    flex: 0 1 auto;
    inline-size: clamp(78px, 8.6vw, 124px);
    min-inline-size: 0;
    block-size: auto;
    margin-inline: -4px -8px;
  }
`;

const MAX_PER_ROW = 5;

export function CategoryCards({ block }: BlockProps<'categories'>): ReactNode {
  const t = useWording();
  const targetOf = useLaneTarget();
  const lanes = useLanes().filter(({ category }) => category !== 'HOT');
  if (lanes.length === 0) return null;
  return (
    <Section title={block.title ?? t('games.categories')} icon={LayoutGrid}>
      <Cards $perRow={Math.ceil(lanes.length / Math.ceil(lanes.length / MAX_PER_ROW))}>
        {lanes.map((lane) => (
          <li key={lane.category}>
            <Card to={targetOf(lane)}>
              <span>
                <b>{t(`category.${lane.category}`)}</b>{' '}
                <small>{t('games.count', { count: lane.gameCount })}</small>
              </span>
              <Picture
                src={artUrl('cluster', { ...CATEGORIES[lane.category], seed: 1 })}
                width={640}
                height={560}
              />
            </Card>
          </li>
        ))}
      </Cards>
    </Section>
  );
}
