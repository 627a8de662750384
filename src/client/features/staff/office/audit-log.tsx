import { type ReactNode, startTransition, useState } from 'react';
import { Actions } from '../../../runtime/office/action';
import { MemberLink } from '../../../runtime/office/office-link';
import { useMemberApi } from '../../../runtime/use-api';
import { Button } from '../../../ui/button';
import { Card } from '../../../ui/card';
import { DataTable } from '../../../ui/data-table';

function detailsText(details: Record<string, unknown>): string {
  return Object.entries(details)
    .map(([name, value]) => `${name}: ${String(value)}`)
    .join(' · ');
}

/** All of it, or what concerns one member. */
export function AuditLog({ memberId }: { memberId?: string }): ReactNode {
  const [marks, setMarks] = useState<(number | undefined)[]>([]);
  const { content, hasOlder } = useMemberApi('auditLog', { memberId, before: marks.at(-1) });
  const turn = (next: typeof marks) => () => startTransition(() => setMarks(next));
  return (
    <Card title="What staff have done" lead="Newest first. Nobody can change or delete a line.">
      <DataTable
        label="Audit log"
        rows={content}
        empty="Nothing yet."
        columns={[
          {
            title: 'Action',
            cell: ({ summary, details }) => (
              <>
                <strong>{summary}</strong>
                <p>{detailsText(details)}</p>
              </>
            ),
          },
          { title: 'Member', cell: ({ member }) => member && <MemberLink member={member} /> },
          { title: 'By', cell: ({ staff, ip }) => [staff, ip].filter(Boolean).join(' · ') },
          { title: 'When', cell: ({ dateStr }) => dateStr },
        ]}
      />
      {(hasOlder || marks.length > 0) && (
        <Actions $justify="space-between">
          <Button $tone="quiet" disabled={marks.length === 0} onClick={turn(marks.slice(0, -1))}>
            Newer
          </Button>
          <Button $tone="quiet" disabled={!hasOlder} onClick={turn([...marks, content.at(-1)?.position])}>
            Older
          </Button>
        </Actions>
      )}
    </Card>
  );
}
