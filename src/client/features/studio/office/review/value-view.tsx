import { Fragment, type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { color, faded } from '@/client/ui/tokens';
import { isResizable, resizedUrl } from '@/shared/pictures/picture-urls';
import type { TextRun } from '@/shared/site/align';
import type { ShownValue } from '@/shared/site/describe-value';
import { type } from '../kit/look';

const THUMBNAIL_WIDTH = 160;
const FIRST_PARTS = 4;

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

const Parts = styled.dl`
  display: grid;
  grid-template-columns: fit-content(45%) minmax(0, 1fr);
  align-items: baseline;
  gap: 3px 10px;

  dt {
    color: ${color.muted};
    font-size: ${type.caption};
  }
`;

export const ShowMore = styled.button.attrs({ type: 'button' })`
  grid-column: 1 / -1;
  justify-self: start;
  min-block-size: 24px;
  color: ${color.brandText};
  font-weight: 600;
`;

interface Props {
  value: ShownValue;
  /** The text in runs, and the element that marks those which the other version lacks. */
  marks?: { runs: TextRun[]; Mark: 'del' | 'ins' };
}

/** One value: a colour with its swatch, a picture as a thumbnail, anything else as text. */
export function ValueView({ value: { kind, text, url, parts }, marks }: Props): ReactNode {
  const [isWhole, setWhole] = useState(false);
  if (parts) {
    const isLong = parts.length > FIRST_PARTS + 1;
    return (
      <div>
        <Parts>
          {parts.slice(0, isLong && !isWhole ? FIRST_PARTS : undefined).map(({ label, value }, index) => (
            <Fragment key={index}>
              <dt>{label}</dt>
              <dd>
                <ValueView value={value} />
              </dd>
            </Fragment>
          ))}
        </Parts>
        {isLong && (
          <ShowMore aria-expanded={isWhole} onClick={() => setWhole(!isWhole)}>
            {isWhole ? 'Show less' : `Show ${parts.length - FIRST_PARTS} more`}
          </ShowMore>
        )}
      </div>
    );
  }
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
