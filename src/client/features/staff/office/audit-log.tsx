import { type ReactNode, Suspense } from 'react';
import type { OfMember } from '@/client/runtime/office/manifest';
import { MemberLink } from '@/client/runtime/office/office-link';
import { PreviousNext } from '@/client/runtime/office/previous-next';
import { useTimeZoneName } from '@/client/runtime/office/use-time-zone-name';
import { useMemberApi } from '@/client/runtime/use-api';
import { usePageQuery } from '@/client/runtime/use-page-query';
import { Card } from '@/client/ui/card';
import { type Column, DataTable } from '@/client/ui/data-table';
import { PageSkeleton } from '@/client/ui/page-skeleton';
import type { Input } from '@/shared/api/endpoints';
import { AuditFilters, useAuditFilter } from './audit-filters';

function positionIn(params: URLSearchParams, name: 'before' | 'after'): number | undefined {
  return Number(/^[1-9]\d{0,14}$/.exec(params.get(name) ?? '')?.[0]) || undefined;
}

function Lines({ filter, empty }: { filter: Input<'auditLog'>; empty: string }): ReactNode {
  const [params, setQuery] = usePageQuery();
  const { content, hasOlder, hasNewer } = useMemberApi('auditLog', {
    ...filter,
    before: positionIn(params, 'before'),
    after: positionIn(params, 'after'),
  });
  const turn = (name: 'before' | 'after', index: number) => (): void =>
    setQuery({ before: undefined, after: undefined, [name]: String(content.at(index)?.position) });
  const member: Column<(typeof content)[number]> = {
    title: 'Member',
    cell: (line) => line.member && <MemberLink member={line.member} />,
  };
  return (
    <>
      <DataTable
        label="Audit log"
        rows={content}
        empty={empty}
        columns={[
          {
            title: 'What happened',
            cell: ({ summary, note, kind }) => (
              <div style={{ overflowWrap: 'anywhere' }}>
                {kind === 'lookUps' || kind === 'signIns' ? summary : <strong>{summary}</strong>}
                {note && <p>{note}</p>}
              </div>
            ),
          },
          ...(filter.memberId ? [] : [member]),
          { title: 'When', cell: ({ dateStr }) => <span style={{ whiteSpace: 'nowrap' }}>{dateStr}</span> },
          { title: 'IP address', cell: ({ ip }) => ip || undefined },
        ]}
      />
      <PreviousNext
        previous={['Newer', hasNewer && turn('after', 0)]}
        next={['Older', hasOlder && turn('before', -1)]}
      />
    </>
  );
}

const TITLE = 'What staff have done';

export function AuditLog(): ReactNode {
  const filter = useAuditFilter();
  const nothing = filter.member ? 'No line matches. A username has to be whole.' : 'No line matches.';
  return (
    <Card
      title={TITLE}
      lead={`Newest first, in ${useTimeZoneName()} time. Nobody can change or delete a line.`}
    >
      <AuditFilters />
      <Suspense fallback={<PageSkeleton rows={5} />}>
        <Lines filter={filter} empty={nothing} />
      </Suspense>
    </Card>
  );
}

export function MemberAuditLog({ memberId }: OfMember): ReactNode {
  return (
    <Card title={TITLE} lead="Newest first.">
      <Lines filter={{ memberId }} empty="Nothing yet." />
    </Card>
  );
}
