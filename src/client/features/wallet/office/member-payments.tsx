import type { ReactNode } from 'react';
import { Amount, useMoney } from '@/client/runtime/money';
import { type OfMember, useStaffSession } from '@/client/runtime/office/manifest';
import { ProofLinks } from '@/client/runtime/records/proof-links';
import { usePageNumber } from '@/client/runtime/records/use-page-number';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useMemberApi } from '@/client/runtime/use-api';
import { Card } from '@/client/ui/card';
import { type Column, DataTable } from '@/client/ui/data-table';
import { Pager } from '@/client/ui/pager';
import type { Output } from '@/shared/api/endpoints';
import { FINANCE } from '@/shared/office/roles';

const PAGE_SIZE = 5;

const LEAD = 'Newest first. Each status is as the member sees it.';

const METHODS = { cashier: 'Cashier', bank: 'Bank transfer' };

type Withdrawal = Output<'memberWithdrawals'>['content'][number];

type Payment = Pick<Withdrawal, 'amount' | 'fee' | 'dateStr' | 'paidStr'>;

const DATES: Column<Payment> = {
  title: 'When',
  cell: ({ dateStr, paidStr }) => (
    <>
      <p>Asked {dateStr}</p>
      {paidStr && <p>Paid {paidStr}</p>}
    </>
  ),
};

const AMOUNT: Column<Payment> = {
  title: 'Amount',
  atEnd: true,
  cell: ({ amount, fee }) => (
    <>
      <strong>
        <Amount value={amount} />
      </strong>
      {Number(fee) > 0 && (
        <p>
          Fee <Amount value={fee} />
        </p>
      )}
    </>
  ),
};

const PAGE_NAMES = { memberDeposits: 'deposits', memberWithdrawals: 'withdrawals' };

/** The page of a list that the address asks for, and its pager. */
function usePayments<N extends keyof typeof PAGE_NAMES>(
  call: N,
  memberId: string,
): [Output<N>['content'], ReactNode] {
  const [paging, turnTo] = usePageNumber(PAGE_NAMES[call]);
  const { content, pageNum, totalPages } = useMemberApi<keyof typeof PAGE_NAMES>(call, {
    memberId,
    ...paging,
    pageSize: PAGE_SIZE,
  });
  return [content, <Pager page={pageNum} pages={totalPages} onTurn={turnTo} />];
}

export function MemberDeposits({ memberId }: OfMember): ReactNode {
  const t = useAccountWording();
  const { text } = useMoney();
  const [content, pager] = usePayments('memberDeposits', memberId);
  return (
    <Card title="Deposits" lead={content.length > 0 ? LEAD : undefined}>
      <DataTable
        label="Deposits"
        rows={content}
        empty="They have not asked to deposit."
        columns={[
          {
            title: 'Status',
            cell: ({ status, reason, reported, withdrawOnly }) => (
              <>
                <strong>{t(`deposit.status.${status}`)}</strong>
                {reported && <p>The cashier reported {reported}</p>}
                {withdrawOnly && <p>{text(withdrawOnly)} could only be withdrawn</p>}
                {reason && <p>{reason}</p>}
              </>
            ),
          },
          { title: 'Reference', cell: ({ method, reference }) => `${METHODS[method]} · ${reference}` },
          DATES,
          AMOUNT,
        ]}
      />
      {pager}
    </Card>
  );
}

function WithdrawalStatus({ status, sent, arrived, refunded, reason, proofIds }: Withdrawal): ReactNode {
  const t = useAccountWording();
  const { text } = useMoney();
  const mayOpen = useStaffSession().may(FINANCE);
  return (
    <>
      <strong>{t(`withdraw.status.${status}`)}</strong>
      {arrived && (
        <p>
          They say {text(arrived)} of {text(sent)} arrived
        </p>
      )}
      {refunded && <p>{text(refunded)} was refunded</p>}
      {reason && <p>{reason}</p>}
      {mayOpen ? (
        <ProofLinks ids={proofIds} call="officeProof" />
      ) : (
        proofIds.length > 0 && <p>They sent proof, which finance staff can open</p>
      )}
    </>
  );
}

export function MemberWithdrawals({ memberId }: OfMember): ReactNode {
  const [content, pager] = usePayments('memberWithdrawals', memberId);
  return (
    <Card title="Withdrawals" lead={content.length > 0 ? LEAD : undefined}>
      <DataTable
        label="Withdrawals"
        rows={content}
        keyOf={({ id }) => id}
        empty="They have not asked to withdraw."
        columns={[
          { title: 'Status', cell: (withdrawal) => <WithdrawalStatus {...withdrawal} /> },
          {
            title: 'Account',
            cell: ({ payTo }) => (payTo.bankName ? `${payTo.bankName} · ${payTo.accountNumber}` : 'Erased'),
          },
          DATES,
          AMOUNT,
        ]}
      />
      {pager}
    </Card>
  );
}
