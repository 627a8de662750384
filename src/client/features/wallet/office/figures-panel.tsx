import type { ReactNode } from 'react';
import { Amount } from '@/client/runtime/money';
import { useStaffSession } from '@/client/runtime/office/manifest';
import { OfficeLink } from '@/client/runtime/office/office-link';
import { useQueue } from '@/client/runtime/office/queue-parts';
import { useTimeZoneName } from '@/client/runtime/office/use-time-zone-name';
import { Card } from '@/client/ui/card';
import { Figure, FigureTiles } from '@/client/ui/figures';
import { FINANCE } from '@/shared/office/roles';

const QUEUES = {
  deposits: 'Deposits to confirm',
  withdrawals: 'Withdrawals to pay',
  disputes: 'Disputes to settle',
};

export function FiguresPanel(): ReactNode {
  const { deposits, withdrawals, refunds, newMembers, owed, waiting } = useQueue('figures', {});
  const mayDecide = useStaffSession().may(FINANCE);
  return (
    <>
      <Card title="Figures" lead={`Since midnight, ${useTimeZoneName()} time.`}>
        <FigureTiles>
          <Figure label={`Deposits (${deposits.count})`}>
            <Amount value={deposits.amount} />
          </Figure>
          <Figure label={`Withdrawals paid (${withdrawals.count})`}>
            <Amount value={withdrawals.amount} />
          </Figure>
          <Figure label="Refunds">
            <Amount value={refunds} />
          </Figure>
          <Figure label="New members">{newMembers}</Figure>
          <Figure label="Owed to members now">
            <Amount value={owed} />
          </Figure>
        </FigureTiles>
      </Card>
      <Card title="Waiting for a person">
        <FigureTiles>
          {(['deposits', 'withdrawals', 'disputes'] as const).map((queue) => (
            <Figure
              key={queue}
              label={mayDecide ? <OfficeLink path={`/${queue}`}>{QUEUES[queue]}</OfficeLink> : QUEUES[queue]}
            >
              {waiting[queue]}
            </Figure>
          ))}
        </FigureTiles>
      </Card>
    </>
  );
}
