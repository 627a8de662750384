import { ReceiptText } from 'lucide-react';
import { type ReactNode, Suspense, useDeferredValue } from 'react';
import { MemberCentre } from '@/client/runtime/member-centre';
import { DayFields, daysOf } from '@/client/runtime/records/day-fields';
import { ExportButton } from '@/client/runtime/records/export-button';
import { useRuntime } from '@/client/runtime/runtime';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useMemberApi } from '@/client/runtime/use-api';
import { usePageQuery } from '@/client/runtime/use-page-query';
import { Card } from '@/client/ui/card';
import { FilterChips } from '@/client/ui/filter-chips';
import { MessagePanel } from '@/client/ui/message-panel';
import { PageSkeleton } from '@/client/ui/page-skeleton';
import type { Input } from '@/shared/api/endpoints';
import { ENTRY_KINDS } from '@/shared/money/purposes';
import { HistoryView } from './history-view';

type Query = Input<'transactions'>;

function queryOf(search: string): Query {
  const params = new URLSearchParams(search);
  return {
    kind: ENTRY_KINDS.find((kind) => kind === params.get('kind')),
    ...daysOf(params),
    cursor: /^[no]\d{1,13}-\d{1,15}$/.exec(params.get('cursor') ?? '')?.[0],
  };
}

function Entries({
  query,
  onTurn,
}: {
  query: Query;
  onTurn: (cursor: string | undefined) => void;
}): ReactNode {
  const t = useAccountWording();
  const message = t(Object.values(query).some(Boolean) ? 'history.noMatch' : 'history.none');
  return (
    <HistoryView
      history={useMemberApi('transactions', query)}
      empty={<MessagePanel compact icon={ReceiptText} title={t('history.noneTitle')} message={message} />}
      onTurn={onTurn}
    />
  );
}

function Transactions(): ReactNode {
  const t = useAccountWording();
  const { api } = useRuntime();
  const [params, setQuery] = usePageQuery();
  const { kind, from, to } = queryOf(params.toString());
  const shownQuery = queryOf(useDeferredValue(params.toString()));
  const filter = (changes: Pick<Query, 'kind' | 'from' | 'to'>): void =>
    setQuery({ ...changes, cursor: undefined }, { replace: true });
  return (
    <Card title={t('history.title')}>
      <FilterChips
        label={t('column.type')}
        options={[undefined, ...ENTRY_KINDS]}
        value={kind}
        labelOf={(each) => t(each ? `kind.${each}` : 'common.all')}
        onChange={(each) => filter({ kind: each })}
      />
      <DayFields days={{ from, to }} onChange={filter} />
      <Suspense fallback={<PageSkeleton />}>
        <Entries query={shownQuery} onTurn={(cursor) => setQuery({ cursor })} />
      </Suspense>
      <ExportButton fetchFile={() => api('exportTransactions', { kind, from, to })} />
    </Card>
  );
}

export function HistoryPage(): ReactNode {
  return (
    <MemberCentre>
      <Transactions />
    </MemberCentre>
  );
}
