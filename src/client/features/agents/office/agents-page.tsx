import type { ReactNode } from 'react';
import { Field } from '@/client/runtime/forms/field';
import { Action, Actions } from '@/client/runtime/office/action';
import { useStaffSession } from '@/client/runtime/office/manifest';
import { MemberLink } from '@/client/runtime/office/office-link';
import { usePageNumber } from '@/client/runtime/records/use-page-number';
import { useRuntime } from '@/client/runtime/runtime';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useMemberApi } from '@/client/runtime/use-api';
import { Card } from '@/client/ui/card';
import { DataTable } from '@/client/ui/data-table';
import { Pager } from '@/client/ui/pager';
import { FINANCE } from '@/shared/office/roles';
import { AboveUplinePanel } from './above-upline-panel';

function TopAgents(): ReactNode {
  const t = useAccountWording();
  const { api } = useRuntime();
  const [paging, turnTo] = usePageNumber();
  const { content, pageNum, totalPages } = useMemberApi('topAgents', paging);
  return (
    <Card
      title="Top agents"
      lead="They have no upline, and get their contracts from you, on their member page."
    >
      {useStaffSession().may(FINANCE) && (
        <Actions>
          <Action
            primary
            label="Create a top agent"
            title="Create a top agent"
            about="The account gets a random password, which its holder replaces at the first sign-in."
            send={({ username = '' }) => api('createTopAgent', { username })}
          >
            <Field name="username" autoComplete="off" />
          </Action>
        </Actions>
      )}
      <DataTable
        label="Top agents"
        rows={content}
        empty="There are none yet."
        columns={[
          { title: 'Agent', cell: (agent) => <MemberLink member={agent} /> },
          { title: 'Joined', cell: ({ dateStr }) => dateStr },
          { title: 'Contracts', cell: ({ kinds }) => kinds.map((kind) => t(`purpose.${kind}`)).join(', ') },
          { title: 'Team', cell: ({ teamSize }) => String(teamSize), atEnd: true, named: true },
        ]}
      />
      <Pager page={pageNum} pages={totalPages} onTurn={turnTo} />
    </Card>
  );
}

export function AgentsPage(): ReactNode {
  return (
    <>
      <AboveUplinePanel />
      <TopAgents />
    </>
  );
}
