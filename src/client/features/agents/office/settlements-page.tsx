import type { ReactNode } from 'react';
import { Amount } from '@/client/runtime/money';
import { usePageNumber } from '@/client/runtime/records/use-page-number';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useMemberApi } from '@/client/runtime/use-api';
import { Card } from '@/client/ui/card';
import { type Column, DataTable } from '@/client/ui/data-table';
import { Status } from '@/client/ui/item-list';
import { Pager } from '@/client/ui/pager';
import type { Output } from '@/shared/api/endpoints';
import { CONTRACT_KINDS } from '@/shared/features/agents/kinds';
import { ChoiceFilter } from '../reports/filters';
import { useAddress } from '../reports/use-report';

const STATES = { running: 'Open', due: 'Being settled', paused: 'Waiting for its flag' };

export function SettlementsPage(): ReactNode {
  const t = useAccountWording();
  const { choice } = useAddress();
  const [paging, turnTo] = usePageNumber();
  const { next, content, pageNum, totalPages } = useMemberApi('settlementRuns', {
    kind: choice('kind', CONTRACT_KINDS),
    ...paging,
  });
  const period: Column<Omit<Output<'settlementRuns'>['next'][number], 'state'>>[] = [
    { title: 'Kind', cell: ({ kind }) => <strong>{t(`purpose.${kind}`)}</strong> },
    { title: 'From', cell: ({ periodStartStr }) => periodStartStr, named: true },
    { title: 'Until', cell: ({ periodEndStr }) => periodEndStr, named: true },
  ];
  return (
    <>
      <Card title="Next" lead="Each period is settled by itself, seconds after it ends.">
        <DataTable
          label="Next"
          rows={next}
          empty="Nobody has a contract."
          columns={[
            ...period,
            {
              title: 'State',
              cell: ({ state }) => <Status $good={state === 'running'}>{STATES[state]}</Status>,
              atEnd: true,
            },
          ]}
        />
      </Card>
      <Card title="Settled" lead="A period in which no team played is not listed.">
        <ChoiceFilter
          name="kind"
          label="Kind"
          options={CONTRACT_KINDS}
          labelOf={(kind) => t(kind ? `purpose.${kind}` : 'common.all')}
        />
        <DataTable
          label="Settled"
          rows={content}
          empty="Nothing has been settled."
          columns={[
            ...period,
            { title: 'Run at', cell: ({ dateStr }) => dateStr, named: true },
            { title: 'Statements', cell: ({ statements }) => statements, atEnd: true, named: true },
            { title: 'Paid', cell: ({ paid }) => <Amount value={paid} />, atEnd: true, named: true },
          ]}
        />
        <Pager page={pageNum} pages={totalPages} onTurn={turnTo} />
      </Card>
    </>
  );
}
