import type { ReactNode } from 'react';
import { useMoney } from '@/client/runtime/money';
import { MemberLink } from '@/client/runtime/office/office-link';
import { usePageNumber } from '@/client/runtime/records/use-page-number';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useMemberApi } from '@/client/runtime/use-api';
import { Card } from '@/client/ui/card';
import { DataTable } from '@/client/ui/data-table';
import { Pager } from '@/client/ui/pager';
import { Rate } from '../contracts/rate';

/** Shown only while there are any. */
export function AboveUplinePanel(): ReactNode {
  const t = useAccountWording();
  const money = useMoney();
  const [{ pageNum = 1 }, turnTo] = usePageNumber('aboveUpline');
  const { content, total, totalPages } = useMemberApi('contractsAboveUpline', { pageNum });
  if (total === 0) return null;
  return (
    <Card
      title="Contracts that pay more than their upline's"
      lead="The house pays the difference. End each on its holder's page, or have the upline offer new terms."
    >
      <DataTable
        label="Contracts above their upline's"
        rows={content}
        columns={[
          { title: 'Holder', cell: ({ holder }) => <MemberLink member={holder} /> },
          { title: 'Upline', cell: ({ upline }) => <MemberLink member={upline} />, named: true },
          { title: 'Kind', cell: ({ kind }) => t(`purpose.${kind}`) },
          {
            title: 'Tier',
            cell: ({ tier }) => `From ${money.text(tier.from)}, with ${tier.activeMembers} active`,
          },
          {
            title: 'Rate',
            cell: ({ tier }) => (
              <strong>
                <Rate value={tier.rate} />
              </strong>
            ),
            atEnd: true,
            named: true,
          },
          {
            title: "Upline's rate",
            cell: ({ uplineRate }) => <Rate value={uplineRate} />,
            atEnd: true,
            named: true,
          },
        ]}
      />
      <Pager page={pageNum} pages={totalPages} onTurn={turnTo} />
    </Card>
  );
}
