import { QueryClient, QueryObserver } from '@tanstack/react-query';
import { expect, test } from 'vitest';
import { refetchQueries } from './refetch-queries';

/** A call that reads the balance at once, and answers when the test lets it. */
function slowBalance() {
  const wallet = { balance: 1, waiting: [] };
  const queryFn = () => {
    const { balance } = wallet;
    return new Promise((answer) => wallet.waiting.push(() => answer(balance)));
  };
  const answerAll = async () => {
    while (wallet.waiting.length > 0) {
      wallet.waiting.shift()();
      await new Promise((next) => setTimeout(next));
    }
  };
  return { wallet, answerAll, query: { queryKey: ['member', 'balance'], queryFn, staleTime: Infinity } };
}

test.each(['before', 'after'])(
  'a change during the first call shows in a part that is mounted %s it answers',
  async (when) => {
    const [queries, { wallet, answerAll, query }] = [new QueryClient(), slowBalance()];
    const mount = () => new QueryObserver(queries, query).subscribe(() => undefined);
    void queries.prefetchQuery(query);
    if (when === 'before') mount();
    wallet.balance = 2;
    void refetchQueries(queries, { queryKey: ['member'] });
    await answerAll();
    if (when === 'after') mount();
    await answerAll();
    expect(queries.getQueryData(query.queryKey)).toBe(2);
  },
);
