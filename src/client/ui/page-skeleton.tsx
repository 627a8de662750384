import type { ReactNode } from 'react';
import { css, keyframes, styled } from 'styled-components';
import { Container, VisuallyHidden } from './layout';
import { color, radius, space } from './tokens';
import { useWording } from './use-wording';

const shimmer = css`
  background: linear-gradient(100deg, ${color.raised} 40%, ${color.brandSoft} 50%, ${color.raised} 60%) 0 0 /
    200%;
  animation: ${keyframes`to { background-position: -200% 0; }`} 1.6s linear infinite;
`;

const Shapes = styled(Container)`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(clamp(96px, 14vw, 170px), 1fr));
  gap: ${space.gap};
  padding-block: 20px;
  div {
    aspect-ratio: 3 / 4;
    border-radius: ${radius.card};
    ${shimmer}
  }
  div:first-of-type {
    grid-column: 1 / -1;
    aspect-ratio: auto;
    block-size: clamp(112px, 14vw, 180px);
  }
`;

const Rows = styled.div`
  display: grid;
  gap: 10px;
  div {
    block-size: 40px;
    border-radius: min(${radius.card}, 10px);
    ${shimmer}
  }
`;

/** With `rows`, it stands in for a table or a form inside a card. */
export function PageSkeleton({ rows }: { rows?: number }): ReactNode {
  const Frame = rows ? Rows : Shapes;
  const t = useWording();
  return (
    <Frame role="status">
      <VisuallyHidden>{t('common.loading')}</VisuallyHidden>
      {Array.from({ length: rows ?? 13 }, (_, index) => (
        <div key={index} />
      ))}
    </Frame>
  );
}
