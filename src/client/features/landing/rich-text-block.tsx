import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { BlockProps } from '@/client/runtime/manifest';
import { panel } from '@/client/ui/layout';
import { RichText } from '@/client/ui/rich-text';
import { from, space, text } from '@/client/ui/tokens';

const Card = styled.section`
  ${panel}
  display: grid;
  gap: 12px 48px;
  margin: ${space.section} ${space.gutter} 0;
  padding: clamp(20px, 4vw, 48px);
  h2 {
    font-size: ${text.title};
    letter-spacing: -0.02em;
  }
  ${from.desktop} {
    &[data-titled='true'] {
      grid-template-columns: 2fr 3fr;
    }
  }
`;

export function RichTextBlock({ block: { title, html } }: BlockProps<'richText'>): ReactNode {
  return (
    <Card data-titled={Boolean(title)}>
      {title && (
        <h2>
          <bdi>{title}</bdi>
        </h2>
      )}
      <RichText html={html} />
    </Card>
  );
}
