import type { ReactNode } from 'react';
import { QueueMember } from '@/client/runtime/office/queue-parts';
import { usePageNumber } from '@/client/runtime/records/use-page-number';
import { useMemberApi } from '@/client/runtime/use-api';
import { Card } from '@/client/ui/card';
import { DataTable } from '@/client/ui/data-table';
import { Row } from '@/client/ui/layout';
import { Pager } from '@/client/ui/pager';

export function DuplicatesPage(): ReactNode {
  const [paging, turnTo] = usePageNumber();
  const { content, pageNum, totalPages } = useMemberApi('duplicateAccounts', paging);
  return (
    <Card
      title="People with more than one account"
      lead="Their accounts share an e-mail address, a mobile number or an ID number, and so share limits and exclusions. Open one to see which."
    >
      <DataTable
        label="Duplicate accounts"
        rows={content}
        empty="No two accounts share a detail."
        columns={[
          {
            title: 'Accounts, oldest first',
            cell: ({ accounts }) => (
              <Row style={{ rowGap: 0 }}>
                {accounts.map((member) => (
                  <span key={member.id}>
                    <QueueMember member={member} />
                  </span>
                ))}
              </Row>
            ),
          },
          { title: 'In all', cell: ({ count }) => String(count), atEnd: true, named: true },
        ]}
      />
      <Pager page={pageNum} pages={totalPages} onTurn={turnTo} />
    </Card>
  );
}
