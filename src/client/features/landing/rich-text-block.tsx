import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { BlockProps } from '@/client/runtime/manifest';
import { panel } from '@/client/ui/layout';
import { RichText } from '@/client/ui/rich-text';
import { from, space, text } from '@/client/ui/tokens';

const Text = styled.section`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 12px 48px;
  margin: ${space.section} ${space.gutter} 0;
  h2 {
    font-size: clamp(1.45rem, 1.1rem + 1.4vw, 2.2rem);
    letter-spacing: -0.02em;
  }
  /* Text never touches the screen's edge. */
  [data-width='full'] > * > & {
    margin-inline: ${space.edge};
  }
`;

/** Among a landing page's rails, bare text would look unfinished. */
const Card = styled(Text)`
  ${panel}
  padding: clamp(20px, 4vw, 48px);
  h2 {
    font-size: ${text.title};
  }
  ${from.desktop} {
    &[data-titled='true'] {
      grid-template-columns: 2fr 3fr;
    }
  }
`;

/** With no title above them, the text's own headings take the title's level, so that none is skipped. */
function withHeadingsRaised(html: string): string {
  return html.replace(
    /(<\/?h)([3-5])>/g,
    (_tag, start: string, level: string) => `${start}${Number(level) - 1}>`,
  );
}

export function RichTextBlock({ block: { title, html, style }, landing }: BlockProps<'richText'>): ReactNode {
  const Box = landing && !style ? Card : Text;
  return (
    <Box data-titled={Boolean(title)}>
      {title && (
        <h2>
          <bdi>{title}</bdi>
        </h2>
      )}
      <RichText html={title || Box === Card ? html : withHeadingsRaised(html)} />
    </Box>
  );
}
