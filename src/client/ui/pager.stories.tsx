import type { Meta } from '@storybook/react-vite';
import { type ReactNode, useState } from 'react';
import { sample } from '@stories/story';
import { Pager } from './pager';

export default { title: 'UI kit/Pager' } satisfies Meta;

function Example({ start }: { start: number }): ReactNode {
  const [page, setPage] = useState(start);
  return <Pager page={page} pages={5} onTurn={setPage} />;
}

export const FirstPage = sample(() => <Example start={1} />);
export const LastPage = sample(() => <Example start={5} />);
