import type { ReactNode } from 'react';
import { CopyField } from '@/client/runtime/forms/copy-field';
import { amountOf } from '@/client/runtime/forms/typed-amount';
import { Amount, useMoney } from '@/client/runtime/money';
import { Action, Actions, ReasonField } from '@/client/runtime/office/action';
import { useStaffSession } from '@/client/runtime/office/manifest';
import { EMPTY_QUEUE, StaffAmountField, useQueue, QueueMember } from '@/client/runtime/office/queue-parts';
import { ProofLinks } from '@/client/runtime/records/proof-links';
import { useRuntime } from '@/client/runtime/runtime';
import { Badge } from '@/client/ui/button';
import { Card } from '@/client/ui/card';
import { type Column, DataTable } from '@/client/ui/data-table';
import type { Output } from '@/shared/api/endpoints';
import { allows } from '@/shared/features/wallet/withdrawal-machine';
import { isolated } from '@/shared/office/names';
import { ADMINS } from '@/shared/office/roles';

type Queued = Output<'withdrawalQueue'>[number];

function Decisions({ id, status, sent, missing, payTo, member, claimedBy }: Queued): ReactNode {
  const { api } = useRuntime();
  const money = useMoney();
  const name = isolated(member.account);
  const payment = `${money.text(sent)} to ${name}`;
  const { staff, may } = useStaffSession();
  const mayPay = allows(status, 'pay');
  const release = (
    <Action
      label="Release"
      title={`Release the payment of ${payment}?`}
      about="Only if the money has not been sent. Anyone can then pay or reject it."
      send={() => api('claimWithdrawal', { id, claim: false, claimedBy })}
    />
  );
  if (mayPay && claimedBy && claimedBy !== staff.username)
    return (
      <Actions>
        {claimedBy} is paying this {may(ADMINS) && release}
      </Actions>
    );
  return (
    <Actions>
      {mayPay && !claimedBy && (
        <Action
          primary
          label="Start paying"
          title={`Start paying ${payment}?`}
          about="This reserves it for you, so that nobody else pays or rejects it while you send the money."
          send={() => api('claimWithdrawal', { id, claim: true })}
        />
      )}
      {mayPay && claimedBy && (
        <Action
          primary
          label="Mark as paid"
          title={`Mark ${payment} as paid?`}
          subject={id}
          about={`Send the money to this account at ${payTo.bankName} first. The member is then told, and their time to answer starts.`}
          send={(_values, key) => api('decideWithdrawal', { id, decision: 'pay' }, key)}
        >
          <CopyField label="Account holder" value={payTo.accountName} />
          <CopyField label="Account number" value={payTo.accountNumber} />
          <CopyField label="Amount to send" value={sent} />
        </Action>
      )}
      {mayPay && claimedBy && release}
      {allows(status, 'refund') && (
        <Action
          primary
          label="Refund"
          title={(amount = 'money') => `Refund ${amount} to ${name}?`}
          subject={id}
          about={`They say that ${money.text(missing ?? sent)} of ${money.text(sent)} is missing. A refund goes back to their wallet. If it is all that was sent, so does the fee.`}
          initial={{ amount: missing }}
          send={(values, key) =>
            api(
              'decideWithdrawal',
              { id, decision: 'refund', amount: amountOf(values, 'amount', money) },
              key,
            )
          }
        >
          <StaffAmountField label="Amount to refund" />
        </Action>
      )}
      {(
        [
          [
            'reject',
            'Reject',
            `Reject the payment of ${payment}?`,
            "The money goes back to the member's wallet.",
          ],
          [
            'force',
            'Force receipt',
            `Count ${payment} as received?`,
            'It counts as received, and nothing is refunded.',
          ],
        ] as const
      ).map(
        ([decision, label, title, about]) =>
          allows(status, decision) && (
            <Action
              key={decision}
              label={label}
              title={title}
              subject={id}
              about={about}
              send={({ reason }, key) => api('decideWithdrawal', { id, decision, reason }, key)}
            >
              <ReasonField shownToMember />
            </Action>
          ),
      )}
    </Actions>
  );
}

function figure(title: string, name: 'sent' | 'missing'): Column<Queued> {
  return {
    title,
    atEnd: true,
    cell: (row) => (
      <strong>
        <Amount value={row[name] ?? '0'} />
      </strong>
    ),
  };
}

function Queue({
  name,
  label,
  columns,
}: {
  name: 'withdrawalQueue' | 'disputeQueue';
  label: string;
  columns: Column<Queued>[];
}): ReactNode {
  return (
    <DataTable
      label={label}
      rows={useQueue(name, {})}
      keyOf={({ id }) => id}
      empty={EMPTY_QUEUE}
      columns={[
        {
          title: 'Member',
          cell: ({ member, recentlyReset, overdrawn }) => (
            <>
              <QueueMember member={member} /> {recentlyReset && <Badge>Reset by staff this week</Badge>}{' '}
              {overdrawn && <Badge>Wallet below zero</Badge>}
            </>
          ),
        },
        { title: 'Account', cell: ({ payTo }) => `${payTo.bankName} · ${payTo.accountNumber}` },
        { title: 'Asked', cell: ({ dateStr }) => dateStr },
        ...columns,
        { title: 'Decision', cell: (withdrawal) => <Decisions {...withdrawal} />, wide: true },
      ]}
    />
  );
}

export function WithdrawalQueue(): ReactNode {
  return (
    <Card title="To pay" lead="The money is already held. Oldest first.">
      <Queue name="withdrawalQueue" label="Withdrawals" columns={[figure('To send', 'sent')]} />
    </Card>
  );
}

export function DisputeQueue(): ReactNode {
  const { text } = useMoney();
  const claim: Column<Queued> = {
    title: 'They say',
    cell: ({ sent, arrived = '0', proofIds }) => (
      <>
        {text(arrived)} of {text(sent)} arrived
        <ProofLinks ids={proofIds} call="officeProof" />
      </>
    ),
  };
  return (
    <Card title="To settle" lead="Withdrawals that the member says did not all arrive. Oldest first.">
      <Queue name="disputeQueue" label="Disputes" columns={[claim, figure('Missing', 'missing')]} />
    </Card>
  );
}
