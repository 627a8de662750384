import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Entry, History } from '../../../shared/api/money-parts';
import { Button } from '../../ui/button';
import { DataTable } from '../../ui/data-table';
import { Row } from '../../ui/layout';
import { color } from '../../ui/tokens';
import { Amount } from '../../runtime/money';
import { useAccountWording } from '../../runtime/use-account-wording';

const Gain = styled.strong`
  && {
    color: ${color.success};
  }
`;

function Change({ amount }: Entry): ReactNode {
  const Figure = amount.startsWith('-') ? 'strong' : Gain;
  return (
    <Figure>
      <Amount value={amount} signed />
    </Figure>
  );
}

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
          { title: t('history.type'), cell: ({ purpose }) => <strong>{t(`purpose.${purpose}`)}</strong> },
          { title: t('history.date'), cell: ({ dateStr }) => dateStr },
          { title: t('history.detail'), cell: ({ detail }) => detail && <bdi>{detail}</bdi> },
          { title: t('history.amount'), cell: (entry) => <Change {...entry} />, atEnd: true },
          { title: t('history.balance'), cell: ({ balance }) => <Amount value={balance} />, atEnd: true },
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
