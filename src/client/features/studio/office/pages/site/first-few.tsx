import { type ReactNode, useState } from 'react';
import { ToolButton } from '@/client/features/studio/office/kit/buttons';
import { RowList } from '@/client/features/studio/office/kit/list-row';

const MORE = 100;

/** The start of a list that may be thousands long, with a button for more. */
export function FirstFew<T>({
  items,
  count,
  children,
}: {
  items: readonly T[];
  count: number;
  children: (item: T) => ReactNode;
}): ReactNode {
  const [extra, setExtra] = useState(0);
  const shown = count + extra;
  const left = items.length - shown;
  return (
    <>
      <RowList>{items.slice(0, shown).map(children)}</RowList>
      {left > 0 && (
        <ToolButton onClick={() => setExtra(extra + MORE)}>
          Show {Math.min(left, MORE)} more{left > MORE && ` of ${left}`}
        </ToolButton>
      )}
    </>
  );
}
