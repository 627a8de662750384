import { useQuery } from '@tanstack/react-query';
import { useEffect, useRef } from 'react';
import { useRuntime, useSiteState } from '../../../runtime/runtime';
import { showMember } from '../../../runtime/session';
import { session } from '../../../runtime/storage';
import { useMemberQuery } from '../../../runtime/use-api';
import { CONTRACT_KINDS } from '../../../../shared/agents/kinds';
import { awaitsHolder, isHeld } from '../../../../shared/lifecycles/contract-statuses';

/** Draws nothing. It opens the popup once in each tab for each request, and keeps the menu true to what is held. */
export function ContractWatcher(): null {
  const runtime = useRuntime();
  const mayAsk = useSiteState((state) => !state.member?.forcedChange);
  const hasModal = useSiteState((state) => state.modal !== undefined);
  const { data: contracts } = useQuery({ ...useMemberQuery('ownContracts', {}), enabled: mayAsk });
  const asked = useRef(session.get('contractsAsked') ?? '');
  useEffect(() => {
    const next = contracts?.find(
      ({ id, version, status }) => awaitsHolder(status) && !asked.current.includes(`${id}/${version} `),
    );
    if (!next || hasModal || !mayAsk) return;
    session.set('contractsAsked', (asked.current += `${next.id}/${next.version} `));
    runtime.store.getState().openModal({ modal: 'contract', props: { id: next.id } });
  }, [contracts, hasModal, mayAsk, runtime]);

  useEffect(() => {
    const { member } = runtime.store.getState();
    if (!member || !contracts) return;
    const others = member.facts.filter((fact) => !CONTRACT_KINDS.some((kind) => kind === fact));
    const facts = [
      ...others,
      ...CONTRACT_KINDS.filter((kind) => contracts.some((each) => each.kind === kind && isHeld(each.status))),
    ];
    if (facts.join() !== member.facts.join()) showMember(runtime, { ...member, facts });
  }, [contracts, runtime]);
  return null;
}
