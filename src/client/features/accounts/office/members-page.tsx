import type { ReactNode } from 'react';
import { AddressSearch, useSearchText } from '@/client/runtime/office/address-search';
import { useStaffSession } from '@/client/runtime/office/manifest';
import { MemberLink } from '@/client/runtime/office/office-link';
import { PreviousNext } from '@/client/runtime/office/previous-next';
import { usePageNumber } from '@/client/runtime/records/use-page-number';
import { useMemberApi, useSite } from '@/client/runtime/use-api';
import { Card } from '@/client/ui/card';
import { DataTable } from '@/client/ui/data-table';
import { Status } from '@/client/ui/item-list';
import { MEMBERS_PER_PAGE } from '@/shared/office/queues';
import { ADMINS } from '@/shared/office/roles';
import { AnswersExport } from './answers-export';

export function MembersPage(): ReactNode {
  const search = useSearchText();
  const [{ pageNum = 1 }, turnTo] = usePageNumber();
  const found = useMemberApi('findMembers', { search, pageNum });
  const nobody = search
    ? 'Nobody matches. A phone number or e-mail address has to be whole.'
    : 'Nobody has registered yet.';
  const { customFields } = useSite();
  const mayExport = useStaffSession().may(ADMINS) && customFields.length > 0;
  return (
    <>
      <Card title={search ? 'Matches' : 'Newest members'}>
        <AddressSearch label="Name, username, phone, e-mail or id" />
        <DataTable
          label="Members"
          rows={found}
          empty={pageNum > 1 ? 'There are no more.' : nobody}
          columns={[
            { title: 'Account', cell: (member) => <MemberLink member={member} /> },
            { title: 'Name', cell: ({ name }) => name && <bdi>{name}</bdi> },
            { title: 'Joined', cell: ({ dateStr }) => dateStr },
            { title: 'Kind', cell: ({ role }) => role, atEnd: true },
            {
              title: 'Status',
              cell: ({ suspended }) => (
                <Status $good={!suspended}>{suspended ? 'Suspended' : 'Active'}</Status>
              ),
              atEnd: true,
            },
          ]}
        />
        <PreviousNext
          previous={['Previous', pageNum > 1 && (() => turnTo(pageNum - 1))]}
          next={['Next', found.length === MEMBERS_PER_PAGE && (() => turnTo(pageNum + 1))]}
        />
      </Card>
      {mayExport && <AnswersExport />}
    </>
  );
}
