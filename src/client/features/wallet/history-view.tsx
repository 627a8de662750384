import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Amount } from '@/client/runtime/money';
import { Change } from '@/client/runtime/records/change';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { Button } from '@/client/ui/button';
import { DataTable } from '@/client/ui/data-table';
import { Row } from '@/client/ui/layout';
import type { History } from '@/shared/api/money-parts';

interface Props {
  history: History;
  empty: ReactNode;
  /** Without it there is no paging. */
  onTurn?: (cursor: string | undefined) => void;
}

export function HistoryView({ history, empty, onTurn }: Props): ReactNode {
  const t = useAccountWording();
  const { content, newerCursor, olderCursor } = history;
  return (
    <>
      <DataTable
        label={t('wallet.history')}
        rows={content}
        empty={empty}
        columns={[
          { title: t('column.type'), cell: ({ purpose }) => <strong>{t(`purpose.${purpose}`)}</strong> },
          { title: t('column.date'), cell: ({ dateStr }) => dateStr },
          {
            title: t('history.detail'),
            cell: ({ kind, detail }) =>
              detail && (
                <span>
                  {kind === 'commission' && `${t('column.periodStart')} `}
                  <bdi style={{ display: 'inline-block' }}>{detail}</bdi>
                </span>
              ),
          },
          { title: t('column.amount'), cell: ({ amount }) => <Change value={amount} />, atEnd: true },
          { title: t('column.balance'), cell: ({ balance }) => <Amount value={balance} />, atEnd: true },
        ]}
      />
      {onTurn && (newerCursor ?? olderCursor) && (
        <Row $justify="space-between">
          <Button $tone="quiet" disabled={!newerCursor} onClick={() => onTurn(newerCursor)}>
            <ChevronLeft size={18} className="mirrored" />
            {t('history.newer')}
          </Button>
          <Button $tone="quiet" disabled={!olderCursor} onClick={() => onTurn(olderCursor)}>
            {t('history.older')}
            <ChevronRight size={18} className="mirrored" />
          </Button>
        </Row>
      )}
    </>
  );
}
