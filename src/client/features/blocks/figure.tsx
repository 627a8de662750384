import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { part } from '@/client/ui/part';
import { color, text } from '@/client/ui/tokens';
import { SmallPrint } from './small-print';
import { bleedingBox, stack } from './styles';

const Box = styled.figure`
  ${bleedingBox}
  ${stack}
  gap: 12px;
  figcaption {
    ${stack}
    gap: 4px;
    padding-inline: var(--block-inset, 0);
    color: ${color.muted};
    font-size: ${text.small};
    white-space: pre-line;
  }
  b {
    color: ${color.text};
    font-size: ${text.body};
  }
`;

interface Props {
  title?: string;
  caption?: string;
  smallPrint?: string;
  children: ReactNode;
}

/** A picture or a video, with the words under it. */
export function Figure({ title, caption, smallPrint, children }: Props): ReactNode {
  return (
    <Box>
      {children}
      {(title || caption || smallPrint) && (
        <figcaption {...part('caption')}>
          {title && (
            <b>
              <bdi>{title}</bdi>
            </b>
          )}
          {caption && (
            <p>
              <bdi>{caption}</bdi>
            </p>
          )}
          <SmallPrint>{smallPrint}</SmallPrint>
        </figcaption>
      )}
    </Box>
  );
}
