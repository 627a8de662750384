import type { ReactNode } from 'react';
import { Action, Actions, ReasonField } from '@/client/runtime/office/action';
import { EMPTY_QUEUE, useQueue, QueueMember } from '@/client/runtime/office/queue-parts';
import { ProofLinks } from '@/client/runtime/records/proof-links';
import { useRuntime } from '@/client/runtime/runtime';
import { Card } from '@/client/ui/card';
import { DataTable } from '@/client/ui/data-table';
import type { Output } from '@/shared/api/endpoints';
import { isolated } from '@/shared/office/names';
import { MAX_QUEUED } from '@/shared/office/queues';

type Waiting = Output<'identityQueue'>[number];

function claimsOf({ fullname, birthday, idNumber }: Waiting): string {
  return (
    [fullname, birthday && `born ${birthday}`, idNumber].filter(Boolean).join(', ') || 'No details given'
  );
}

function Decisions(waiting: Waiting): ReactNode {
  const { api } = useRuntime();
  const { id: memberId, account } = waiting.member;
  return (
    <Actions>
      <Action
        primary
        label="Verify"
        title={`Verify ${isolated(account)}'s identity?`}
        about={`Confirm that the document is valid, and shows this: ${claimsOf(waiting)}.`}
        send={() => api('decideIdentity', { memberId, decision: 'verify' })}
      />
      <Action
        label="Reject"
        title={`Reject ${isolated(account)}'s document?`}
        about="The member can send another document."
        send={({ reason }) => api('decideIdentity', { memberId, decision: 'reject', reason })}
      >
        <ReasonField shownToMember />
      </Action>
    </Actions>
  );
}

export function IdentityQueue(): ReactNode {
  return (
    <Card title="To verify" lead={`The oldest ${MAX_QUEUED}. Opening a picture is kept in the audit log.`}>
      <DataTable
        label="Identity documents"
        rows={useQueue('identityQueue', {})}
        keyOf={({ member }) => member.id}
        empty={EMPTY_QUEUE}
        columns={[
          { title: 'Member', cell: ({ member }) => <QueueMember member={member} /> },
          { title: 'They say', cell: (waiting) => <bdi>{claimsOf(waiting)}</bdi> },
          {
            title: 'Document',
            cell: ({ imageIds }) => <ProofLinks ids={imageIds} call="identityDocument" />,
          },
          { title: 'Sent', cell: ({ dateStr }) => dateStr },
          { title: 'Decision', cell: (waiting) => <Decisions {...waiting} />, wide: true },
        ]}
      />
    </Card>
  );
}
