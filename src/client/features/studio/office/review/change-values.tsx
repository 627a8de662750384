import { ArrowRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { VisuallyHidden } from '@/client/ui/layout';
import { color } from '@/client/ui/tokens';
import { markWords, type TextRun } from '@/shared/site/align';
import type { DescribedChange } from '@/shared/site/describe-changes';
import { type } from '../kit/look';
import { ShowMore, ValueView } from './value-view';

/** How much unchanged text is kept on each side of a marked word. */
const CONTEXT = 60;
const SHORT = 24;

const Values = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 4px 8px;
  grid-column: 2 / -1;
  margin-block-start: 4px;
  font-size: ${type.label};

  > svg {
    flex: none;
    color: ${color.muted};
  }

  &[data-long='true'] {
    align-items: start;
    line-height: 1.25rem;
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
  }

  small {
    color: ${color.muted};
    font-size: ${type.caption};
  }
`;

function shortened(runs: TextRun[]): TextRun[] {
  return runs.map((run, index) => {
    const letters = Array.from(run.text);
    if (run.isMarked || letters.length <= 3 * CONTEXT) return run;
    const isLast = index > 0 && index === runs.length - 1;
    const start =
      index > 0 || runs.length === 1 ? letters.slice(0, runs.length === 1 ? 2 * CONTEXT : CONTEXT) : [];
    const end = isLast || runs.length === 1 ? [] : letters.slice(-CONTEXT);
    return { ...run, text: [...start, ' … ', ...end].join('') };
  });
}

/** A change's values, with the words that differ marked. Long stretches that do not differ are folded away. */
export function ChangeValues({ before, after }: Pick<DescribedChange, 'before' | 'after'>): ReactNode {
  const [isWhole, setWhole] = useState(false);
  const sides = [before, after].flatMap((value) => value ?? []);
  if (sides.length === 0) return null;

  const marked =
    before?.kind === 'text' && after?.kind === 'text' ? markWords(before.text, after.text) : undefined;
  const runs = marked ? [marked.before, marked.after] : sides.map(({ text }) => [{ text, isMarked: false }]);
  const canFold =
    !sides.some(({ parts }) => parts) &&
    runs.some((all) => shortened(all).some((run, index) => run !== all[index]));
  const isLong = sides.length > 1 && sides.some(({ text, url }) => url ?? text.length > SHORT);
  const Label = isLong ? 'small' : VisuallyHidden;
  const [first, second] = sides.map((value, index) => {
    const own = runs[index] ?? [];
    const marks = { runs: isWhole ? own : shortened(own), Mark: index === 0 ? 'del' : 'ins' } as const;
    return <ValueView key={index} value={value} marks={marks} />;
  });
  return (
    <Values data-long={isLong}>
      {second && <Label>Before</Label>}
      {first}
      {second && !isLong && <ArrowRight size={14} />}
      {second && <Label>After</Label>}
      {second}
      {canFold && (
        <ShowMore aria-expanded={isWhole} onClick={() => setWhole(!isWhole)}>
          {isWhole ? 'Show less' : 'Show all'}
        </ShowMore>
      )}
    </Values>
  );
}
