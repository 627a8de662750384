import { Download, ReceiptText } from 'lucide-react';
import { type ReactNode, Suspense, useDeferredValue } from 'react';
import { styled } from 'styled-components';
import type { Input, Output } from '../../../shared/api/endpoints';
import { ENTRY_KINDS } from '../../../shared/money/purposes';
import { FailureNote } from '../../runtime/forms/account-form';
import { useAction } from '../../runtime/forms/use-action';
import { Row, sidewaysScroll } from '../../ui/layout';
import { text } from '../../ui/tokens';
import { HistoryView } from './history-view';
import { MemberCentre } from '../../runtime/member-centre';
import { useRuntime } from '../../runtime/runtime';
import { useAccountWording } from '../../runtime/use-account-wording';
import { useMemberApi } from '../../runtime/use-api';
import { usePageQuery } from '../../runtime/use-page-query';
import { BusyButton } from '../../ui/busy-button';
import { Chip } from '../../ui/button';
import { Card } from '../../ui/card';
import { MessagePanel } from '../../ui/message-panel';
import { PageSkeleton } from '../../ui/page-skeleton';
import { TextField } from '../../ui/text-field';

const Kinds = styled.div`
  ${sidewaysScroll}
  display: flex;
  gap: 8px;
  margin: -4px;
  padding: 4px;
`;

const Days = styled.div`
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 200px));
  gap: 8px;
  input {
    font-size: ${text.small};
  }
`;

type Query = Input<'transactions'>;

/** A date field reports each half-typed year, and an address can hold anything. */
function dayOf(text: string | null): string | undefined {
  const isReal = text && /^(19|2\d)\d\d-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text);
  return isReal ? text : undefined;
}

function queryOf(search: string): Query {
  const params = new URLSearchParams(search);
  return {
    kind: ENTRY_KINDS.find((kind) => kind === params.get('kind')),
    from: dayOf(params.get('from')),
    to: dayOf(params.get('to')),
    cursor: /^[no]\d{1,13}-\d{1,15}$/.exec(params.get('cursor') ?? '')?.[0],
  };
}

function save({ fileName, csv }: Output<'exportTransactions'>): void {
  const href = URL.createObjectURL(new Blob([csv], { type: 'text/csv' }));
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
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
  const download = useAction(() => api('exportTransactions', { kind, from, to }).then(save));
  const filter = (name: string, value: string | undefined): void =>
    setQuery({ [name]: value, cursor: undefined }, { replace: true });
  return (
    <Card title={t('history.title')}>
      <Kinds role="group" aria-label={t('history.type')}>
        {[undefined, ...ENTRY_KINDS].map((each) => (
          <Chip key={each ?? ''} aria-pressed={each === kind} onClick={() => filter('kind', each)}>
            {t(each ? `kind.${each}` : 'common.all')}
          </Chip>
        ))}
      </Kinds>
      <Days>
        {(['from', 'to'] as const).map((name) => (
          <TextField
            key={name}
            type="date"
            max="2999-12-31"
            label={t(`history.${name}`)}
            defaultValue={{ from, to }[name]}
            onChange={({ target }) => filter(name, dayOf(target.value))}
          />
        ))}
      </Days>
      <Suspense fallback={<PageSkeleton />}>
        <Entries query={shownQuery} onTurn={(cursor) => setQuery({ cursor })} />
      </Suspense>
      <FailureNote failure={download.failure} />
      <Row>
        <BusyButton $tone="quiet" busy={download.busy} onClick={() => download.run()}>
          <Download size={18} />
          {t('history.export')}
        </BusyButton>
      </Row>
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
