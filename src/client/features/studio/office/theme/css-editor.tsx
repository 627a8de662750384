import type { ComponentProps, ReactNode } from 'react';
import { styled } from 'styled-components';
import { color, faded, radius } from '@/client/ui/tokens';
import { type } from '../kit/look';

/** The frame scrolls, and the text area is as large as its text, so the numbers stay beside their lines. */
const Frame = styled.div`
  display: flex;
  align-items: flex-start;
  max-block-size: 50vh;
  overflow: auto;
  border: 1px solid ${faded(color.muted, 60)};
  border-radius: ${radius.control};
  font:
    ${type.caption} / 18px ui-monospace,
    monospace;
  &:focus-within {
    outline: 2px solid ${color.brandText};
    outline-offset: -1px;
  }
  textarea {
    flex: 1 0 auto;
    padding: 8px;
    overflow: hidden;
    border: 0;
    outline: none;
    background: none;
    resize: none;
  }
`;

const Gutter = styled.div`
  position: sticky;
  inset-inline-start: 0;
  align-self: stretch;
  padding-block: 8px;
  background: ${color.raised};
  color: ${color.muted};
  text-align: end;
  > div {
    min-inline-size: 30px;
    padding-inline: 6px;
  }
  [data-severity] {
    background: ${color.warning};
    color: ${color.surface};
  }
  [data-severity='error'] {
    background: ${color.danger};
  }
`;

const MIN_LINES = 14;

interface Props extends ComponentProps<'textarea'> {
  value: string;
  /** The severity of each line that has a problem, by its number. */
  marks?: ReadonlyMap<number, string>;
}

export function CssEditor({ value, marks, ...area }: Props): ReactNode {
  const lines = value.split('\n');
  const longest = lines.reduce((most, { length }) => Math.max(most, length), 0);
  return (
    <Frame>
      <Gutter aria-hidden="true">
        {lines.map((_line, index) => (
          <div key={index} data-severity={marks?.get(index + 1)}>
            {index + 1}
          </div>
        ))}
      </Gutter>
      <textarea
        wrap="off"
        spellCheck={false}
        autoCapitalize="off"
        rows={Math.max(area.readOnly ? 1 : MIN_LINES, lines.length)}
        cols={longest + 2}
        value={value}
        {...area}
      />
    </Frame>
  );
}

/** Focuses the editor with one line selected. */
export function selectLine(area: HTMLTextAreaElement, line: number): void {
  const lines = area.value.split('\n');
  const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
  area.focus({ preventScroll: true });
  area.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  area.parentElement?.scrollTo(0, (area.clientHeight / area.rows) * (line - 4));
}
