import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Amount, useMoney } from '@/client/runtime/money';
import { Action, Actions, ReasonField } from '@/client/runtime/office/action';
import { EMPTY_QUEUE, useQueue, QueueMember } from '@/client/runtime/office/queue-parts';
import { useRuntime } from '@/client/runtime/runtime';
import { Card } from '@/client/ui/card';
import { DataTable } from '@/client/ui/data-table';
import { text } from '@/client/ui/tokens';
import type { Output } from '@/shared/api/endpoints';
import { isolated } from '@/shared/office/names';
import { MAX_QUEUED } from '@/shared/office/queues';

type Transfer = Output<'gameTransferQueue'>[number];

type Unbooked = Output<'unbookedTransactionQueue'>[number];

/** One press selects it, for the aggregator's search box. */
const VendorId = styled.p`
  font-size: ${text.tiny};
  -webkit-user-select: all;
  user-select: all;
`;

const EFFECTS = {
  in: { done: 'The held money leaves their wallet.', refused: 'The held money is theirs to spend again.' },
  out: { done: 'The money is added to their wallet.', refused: 'Nothing is added to their wallet.' },
};

const OUTCOMES = [
  ['done', 'Moved', 'shows that this id went through'],
  ['refused', 'Not moved', 'has declined this id, or has no record of it'],
] as const;

const RECORDS = [
  ['stake', 'Record as stake'],
  ['win', 'Record as win'],
] as const;

function wayOf({ direction, vendorName }: Transfer): string {
  return `${direction === 'in' ? 'To' : 'From'} ${vendorName}`;
}

function TransferDecisions(transfer: Transfer): ReactNode {
  const { id, member, amount, direction } = transfer;
  const { api } = useRuntime();
  const theirs = `${isolated(member.account)}'s transfer of ${useMoney().text(amount)}`;
  return (
    <Actions>
      <Action
        primary
        label="Resend"
        title={`Send ${theirs} again?`}
        about="It is sent within seconds, under the same id, so the money cannot move twice."
        send={() => api('retryGameTransfer', { id })}
      />
      {OUTCOMES.map(([outcome, label, evidence]) => (
        <Action
          key={outcome}
          label={label}
          title={`Mark ${theirs} as ${label.toLowerCase()}?`}
          subject={id}
          about={`Check first that the aggregator ${evidence}. ${EFFECTS[direction][outcome]} This cannot be undone.`}
          send={({ reason }, key) => api('decideGameTransfer', { id, outcome, reason }, key)}
        >
          <VendorId>{id}</VendorId>
          <ReasonField />
        </Action>
      ))}
    </Actions>
  );
}

function UnbookedDecisions({ id, member, amount }: Unbooked): ReactNode {
  const { api } = useRuntime();
  const { text: money } = useMoney();
  const theirs = `${isolated(member.account)}'s transaction${amount === undefined ? '' : ` of ${money(amount)}`}`;
  return (
    <Actions>
      {amount !== undefined &&
        RECORDS.map(([decision, label]) => (
          <Action
            key={decision}
            label={label}
            title={`Record ${theirs} as a ${decision}?`}
            about={`It counts as a ${decision} of today in their history, their limits and the report. No money moves.`}
            send={({ reason }) => api('decideUnbookedTransaction', { id, decision, reason })}
          >
            <ReasonField />
          </Action>
        ))}
      <Action
        label="Dismiss"
        title={`Dismiss ${theirs}?`}
        about="It leaves this list, and is in no record."
        send={({ reason }) => api('decideUnbookedTransaction', { id, decision: 'dismiss', reason })}
      >
        <ReasonField />
      </Action>
    </Actions>
  );
}

const MEMBER = {
  title: 'Member',
  cell: ({ member }: Transfer | Unbooked) => <QueueMember member={member} />,
};

const AMOUNT = {
  title: 'Amount',
  cell: ({ amount }: Transfer | Unbooked) =>
    amount && (
      <strong style={{ whiteSpace: 'nowrap' }}>
        <Amount value={amount} />
      </strong>
    ),
  atEnd: true,
};

export function GameWalletQueues(): ReactNode {
  return (
    <>
      <Card
        title="Transfers in doubt"
        lead={`The aggregator has not said whether these moved money. Each is sent again, less and less often, until it does. The oldest ${MAX_QUEUED}.`}
      >
        <DataTable
          label="Transfers in doubt"
          rows={useQueue('gameTransferQueue', {})}
          keyOf={({ id }) => id}
          empty={EMPTY_QUEUE}
          columns={[
            MEMBER,
            {
              title: 'Transfer',
              cell: (transfer) => (
                <>
                  <p>
                    {wayOf(transfer)}, {transfer.dateStr}
                  </p>
                  <p>
                    Try {transfer.tries}: {transfer.lastAnswer ?? 'no answer'}
                  </p>
                  <VendorId>{transfer.id}</VendorId>
                </>
              ),
            },
            AMOUNT,
            { title: 'Decision', cell: (transfer) => <TransferDecisions {...transfer} />, wide: true },
          ]}
        />
      </Card>
      <Card
        title="Transactions not recorded"
        lead="The aggregator listed these, and they could not be read as a stake, a win or a rollback. Ask it what each was."
      >
        <DataTable
          label="Transactions not recorded"
          rows={useQueue('unbookedTransactionQueue', {})}
          keyOf={({ id }) => id}
          empty="Everything that was listed has been recorded."
          columns={[
            MEMBER,
            {
              title: 'Transaction',
              cell: ({ id, gameCode, dateStr }) => (
                <>
                  <p>{[gameCode, dateStr].filter(Boolean).join(', ')}</p>
                  <VendorId>{id}</VendorId>
                </>
              ),
            },
            { title: 'Problem', cell: ({ problem }) => problem },
            AMOUNT,
            { title: 'Decision', cell: (unbooked) => <UnbookedDecisions {...unbooked} />, wide: true },
          ]}
        />
      </Card>
    </>
  );
}
