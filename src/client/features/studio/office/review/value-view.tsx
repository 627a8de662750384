import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { color, faded } from '@/client/ui/tokens';
import { isResizable, resizedUrl } from '@/shared/pictures/picture-urls';
import type { TextRun } from '@/shared/site/align';
import type { ShownValue } from '@/shared/site/describe-value';

const THUMBNAIL_WIDTH = 160;

const Value = styled.span`
  display: inline-flex;
  align-items: center;
  gap: 8px;
  min-inline-size: 0;
  overflow-wrap: anywhere;

  &[data-kind='none'] {
    color: ${color.muted};
    font-style: italic;
  }

  img,
  i {
    flex: none;
    border-radius: 6px;
    box-shadow: 0 0 0 1px ${color.line};
  }

  img {
    inline-size: 64px;
    block-size: 44px;
    background: ${color.raised};
    object-fit: cover;
  }

  i {
    inline-size: 22px;
    block-size: 22px;
  }

  del,
  ins {
    padding-inline: 2px;
    border-radius: 3px;
  }

  del {
    background: ${faded(color.danger, 18)};
  }

  ins {
    background: ${faded(color.success, 20)};
    font-weight: 700;
    text-decoration: none;
  }
`;

interface Props {
  value: ShownValue;
  /** The text in runs, and the element that marks those which the other version lacks. */
  marks?: { runs: TextRun[]; Mark: 'del' | 'ins' };
}

/** One value: a colour with its swatch, a picture as a thumbnail, anything else as text. */
export function ValueView({ value: { kind, text, url }, marks }: Props): ReactNode {
  return (
    <Value data-kind={kind}>
      {url && <img src={isResizable(url) ? resizedUrl(url, THUMBNAIL_WIDTH) : url} alt="" loading="lazy" />}
      {kind === 'colour' && <i style={{ backgroundColor: text }} />}
      <bdi>
        {marks?.runs.map((run, index) =>
          run.isMarked ? <marks.Mark key={index}>{run.text}</marks.Mark> : run.text,
        ) ?? text}
      </bdi>
    </Value>
  );
}
