import { type ReactNode, useState } from 'react';
import type { Contract } from '../../../../shared/api/contracts';
import { nextStatus } from '../../../../shared/lifecycles/contract-machine';
import {
  CONTRACT_MOVES,
  type ContractMove,
  type Party,
} from '../../../../shared/lifecycles/contract-statuses';
import { FailureNote } from '../../../runtime/forms/account-form';
import { useAction } from '../../../runtime/forms/use-action';
import { useRuntime } from '../../../runtime/runtime';
import { refreshMember } from '../../../runtime/session';
import { useAccountWording } from '../../../runtime/use-account-wording';
import { BusyButton } from '../../../ui/busy-button';
import { Callout } from '../../../ui/callout';
import { Checkbox } from '../../../ui/checkbox';
import { Row } from '../../../ui/layout';
import { Rate } from './rate';

interface Props {
  contract: Contract;
  party: Party;
  onDone?: () => void;
}

/** The buttons that the machine gives this party, and the warning that has to be agreed to first. */
export function ContractMoves({
  contract: { id, version, status, wouldEnd },
  party,
  onDone,
}: Props): ReactNode {
  const t = useAccountWording();
  const runtime = useRuntime();
  // Ids and not a tick, so that agreeing covers only those who were listed at the time.
  const [agreedToEnd, setAgreedToEnd] = useState<string[]>([]);
  const isAgreed = wouldEnd.every((each) => agreedToEnd.includes(each.id));
  const { run, busy, failure } = useAction(async (move: ContractMove) => {
    const moving = runtime.api('moveContract', { id, version, move, agreedToEnd });
    await moving.catch((error: Error) => refreshMember(runtime).then(() => Promise.reject(error)));
    onDone?.();
    runtime.store.getState().showToast(t(`contract.done.${move}`));
    await refreshMember(runtime);
  });
  const moves = CONTRACT_MOVES.filter((type) => nextStatus(status, { type, by: party }));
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
      {moves.length > 0 && (
        <Row>
          {moves.map((move) => (
            <BusyButton
              key={move}
              $tone={move === 'accept' ? 'brand' : 'quiet'}
              busy={busy}
              disabled={move === 'accept' && !isAgreed}
              onClick={() => run(move)}
            >
              {t(`contract.move.${move}`)}
            </BusyButton>
          ))}
        </Row>
      )}
    </>
  );
}
