import { type ReactNode, useState } from 'react';
import { FailureNote } from '@/client/runtime/forms/account-form';
import { useAction } from '@/client/runtime/forms/use-action';
import { useRuntime } from '@/client/runtime/runtime';
import { refreshMember } from '@/client/runtime/session';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { BusyButton } from '@/client/ui/busy-button';
import { Button } from '@/client/ui/button';
import { Callout } from '@/client/ui/callout';
import { Checkbox } from '@/client/ui/checkbox';
import { Row, Stack } from '@/client/ui/layout';
import { nextStatus } from '@/shared/features/agents/contract-machine';
import {
  CONTRACT_MOVES,
  type ContractMove,
  type ContractStatus,
  type Party,
} from '@/shared/features/agents/contract-statuses';
import type { Contract } from '@/shared/features/agents/endpoints/contracts';
import type { AccountKey } from '@/shared/wording/translator';
import { Rate } from './rate';

/** The moves that are left out keep a contract as it was. */
const QUESTIONS: Partial<Record<ContractStatus, Partial<Record<ContractMove, AccountKey>>>> = {
  offered: {
    accept: 'contract.ask.active',
    reject: 'contract.ask.rejected',
    withdraw: 'contract.ask.withdrawn',
  },
  active: { requestEnd: 'contract.ask.endRequested' },
  endRequested: { accept: 'contract.ask.ended' },
};

const focusOnArrival = (element: HTMLElement | null): void => element?.focus();

interface Props {
  contract: Contract;
  party: Party;
  onDone?: () => void;
}

/** The buttons that the machine gives this party, and what has to be agreed to first. */
export function ContractMoves({
  contract: { id, version, status, wouldEnd, holder, upline },
  party,
  onDone,
}: Props): ReactNode {
  const t = useAccountWording();
  const runtime = useRuntime();
  // Ids and not a tick, so that agreeing covers only those who were listed at the time.
  const [agreedToEnd, setAgreedToEnd] = useState<string[]>([]);
  const isAgreed = wouldEnd.every((each) => agreedToEnd.includes(each.id));
  // With the version, so that a question is dropped if the contract changes under it.
  const [asked, setAsked] = useState<{ move: ContractMove; question: string; version: number }>();
  const { run, busy, failure } = useAction(async (move: ContractMove) => {
    const moving = runtime.api('moveContract', { id, version, move, agreedToEnd });
    await moving.catch((error: Error) => refreshMember(runtime).then(() => Promise.reject(error)));
    onDone?.();
    runtime.store.getState().showToast(t(`contract.done.${move}`));
    await refreshMember(runtime);
  });
  const moves = CONTRACT_MOVES.filter((type) => nextStatus(status, { type, by: party }));
  const choose = (move: ContractMove): void => {
    const key = QUESTIONS[status]?.[move];
    if (!key) return run(move);
    const other = (party === 'upline' ? holder : upline)?.account ?? t('contract.byStaff');
    setAsked({ move, question: t(key, { 0: `\u2068${other}\u2069` }), version });
  };
  const button = (move: ContractMove, onClick: () => void): ReactNode => (
    <BusyButton
      key={move}
      $tone={move === 'accept' ? 'brand' : 'quiet'}
      busy={busy}
      disabled={move === 'accept' && !isAgreed}
      onClick={onClick}
    >
      {t(`contract.move.${move}`)}
    </BusyButton>
  );
  return (
    <>
      {wouldEnd.length > 0 && (
        <div>
          <Callout tone="danger">
            <p>{t(status === 'offered' ? 'contract.higherRate' : 'contract.endsBelow')}</p>
            <ul style={{ marginBlockStart: 6, fontWeight: 700 }}>
              {wouldEnd.map(({ account, rate }) => (
                <li key={account}>
                  <bdi>{account}</bdi> · <Rate value={rate} />
                </li>
              ))}
            </ul>
          </Callout>
          <Checkbox
            label={t('contract.agreeToEnd')}
            checked={isAgreed}
            onChange={({ target }) => setAgreedToEnd(target.checked ? wouldEnd.map((each) => each.id) : [])}
          />
        </div>
      )}
      <FailureNote failure={failure} />
      {asked?.version === version ? (
        <Stack
          ref={focusOnArrival}
          $gap={10}
          role="group"
          aria-label={asked.question}
          tabIndex={-1}
          style={{ outline: 'none' }}
        >
          <strong>{asked.question}</strong>
          <Row>
            {/* Back stands where the first press was, so that a double tap agrees to nothing. */}
            {asked.move !== moves[0] && button(asked.move, () => run(asked.move))}
            <Button $tone="quiet" onClick={() => setAsked(undefined)}>
              {t('receipt.back')}
            </Button>
            {asked.move === moves[0] && button(asked.move, () => run(asked.move))}
          </Row>
        </Stack>
      ) : (
        moves.length > 0 && <Row>{moves.map((move) => button(move, () => choose(move)))}</Row>
      )}
    </>
  );
}
