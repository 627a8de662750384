import { Inbox } from 'lucide-react';
import type { ReactNode } from 'react';
import { Amount } from '@/client/runtime/money';
import { ExportButton } from '@/client/runtime/records/export-button';
import { useRuntime } from '@/client/runtime/runtime';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { TextButton } from '@/client/ui/button';
import { Card } from '@/client/ui/card';
import { type Column, DataTable } from '@/client/ui/data-table';
import { MessagePanel } from '@/client/ui/message-panel';
import { Pager } from '@/client/ui/pager';
import type { Input, Output } from '@/shared/api/endpoints';
import {
  type CellKind,
  type Cells,
  type ColumnName,
  type ReportName,
  type ReportRow,
  REPORTS,
  type ReportShape,
} from '@/shared/features/agents/reports';
import type { AccountKey } from '@/shared/wording/translator';
import { Rate } from '../contracts/rate';
import { DateFilter, MemberSearch, Trail } from './filters';
import { useAddress, useAnswer } from './use-report';

type Call =
  | Exclude<ReportName, 'payouts'>
  | 'income'
  | 'dividend'
  | 'dailyWage'
  | 'hourlySalary'
  | 'realTimeSalary';

const FIGURES: readonly CellKind[] = ['count', 'amount', 'change', 'rate'];

function Cell({ kind, value }: { kind: CellKind; value: Cells[CellKind] }): ReactNode {
  const t = useAccountWording();
  if (typeof value === 'number') return value;
  if (typeof value === 'object') {
    if ('account' in value) return <bdi>{value.account}</bdi>;
    return 'day' in value ? value.dayStr : value.dateStr;
  }
  if (kind === 'rate') return <Rate value={value} />;
  if (kind === 'word') return t(value as AccountKey);
  return kind === 'text' ? <bdi>{value}</bdi> : <Amount value={value} signed={kind === 'change'} />;
}

interface Props<R extends ReportName, C extends Call> {
  report: R;
  call: C;
  title: string;
  lead?: string;
  /** The page's own filters, and what they add to the call. */
  children?: ReactNode;
  input?: Input<C>;
  dated?: boolean;
  searched?: boolean;
  leftOut?: readonly ColumnName[];
  /** What pressing a row's first cell does, if anything. By default a member's name narrows the table to them. */
  open?: (row: ReportRow<R>) => (() => void) | undefined;
  more?: Column<ReportRow<R>>;
}

/** One of the agent centre's tables, with its filters, sorting, totals, drill-down, pages and CSV. */
export function ReportCard<R extends ReportName, C extends Call>(props: Props<R, C>): ReactNode {
  const { report, call, title, lead, children, dated = true, searched, leftOut = [], open, more } = props;
  const t = useAccountWording();
  const { api } = useRuntime();
  const { query, change } = useAddress();
  const shape: ReportShape = REPORTS[report];
  const sort =
    query.sort && Object.hasOwn(shape.columns, query.sort.replace(/^-/, '')) ? query.sort : `-${shape.sort}`;
  const input = { ...query, sort, ...props.input };
  const [answer, standIn] = useAnswer<Call>(call, input);
  const table = answer as (Omit<Output<Call>, 'content'> & { content: ReportRow<R>[] }) | undefined;

  const drillInto = (row: ReportRow<R>): (() => void) | undefined => {
    const { member } = row as { member?: Cells['member'] };
    if (!member || member.id === table?.path.at(-1)?.id) return undefined;
    return () => change({ member: member.id, search: undefined }, { replace: false });
  };
  const shown = (Object.entries(shape.columns) as [ColumnName, CellKind][]).filter(
    ([name]) => !leftOut.includes(name),
  );
  const columns = shown.map(([name, kind], index): Column<ReportRow<R>> => {
    const [isFigure, total] = [FIGURES.includes(kind), table?.totals[name]];
    return {
      title: t(`column.${name}`),
      sortKey: name,
      atEnd: isFigure,
      named: isFigure,
      total: index === 0 ? t('form.total') : total && <Cell kind={kind} value={total} />,
      cell(row) {
        const cell = <Cell kind={kind} value={(row as Record<string, Cells[CellKind]>)[name] ?? ''} />;
        const onClick = index === 0 ? (open ?? drillInto)(row) : undefined;
        if (onClick) return <TextButton onClick={onClick}>{cell}</TextButton>;
        return index === 0 ? <strong>{cell}</strong> : cell;
      },
    };
  });
  const fetchFile = async (): Promise<NonNullable<Output<Call>['file']>> =>
    (await api<Call>(call, { ...input, csv: true })).file ?? Promise.reject(new Error('No file came'));
  return (
    <Card title={title} lead={lead}>
      <Trail path={table?.path} />
      {searched && <MemberSearch />}
      {dated && <DateFilter range={table} />}
      {children}
      {standIn}
      {table && (
        <>
          <DataTable
            label={title}
            rows={table.content}
            columns={more ? [...columns, more] : columns}
            sorting={{ by: sort, onSort: (by) => change({ sort: by }), label: t('team.sort') }}
            empty={
              <MessagePanel
                compact
                icon={Inbox}
                title={t('team.noneTitle')}
                message={t(dated ? 'team.none' : 'team.nobody')}
              />
            }
          />
          <Pager
            page={table.pageNum}
            pages={table.totalPages}
            onTurn={(page, options = { replace: false }) =>
              change({ page: page > 1 ? String(page) : undefined }, options)
            }
          />
          {table.total > 0 && <ExportButton fetchFile={fetchFile} />}
        </>
      )}
    </Card>
  );
}
