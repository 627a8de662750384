import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useRuntime, useSiteState } from '@/client/runtime/runtime';
import { setMember } from '@/client/runtime/session';
import { useMemberQuery } from '@/client/runtime/use-api';
import { usePromptsOnce } from '@/client/runtime/use-popup';
import { awaitsHolder, isHeld } from '@/shared/features/agents/contract-statuses';
import { CONTRACT_KINDS } from '@/shared/features/agents/kinds';

/** Draws nothing. It opens the popup once in each tab for each request, and keeps the menu true to what is held. */
export function ContractWatcher(): null {
  const runtime = useRuntime();
  const mayAsk = useSiteState((state) => !state.member?.forcedChange);
  const { data: contracts } = useQuery({ ...useMemberQuery('ownContracts', {}), enabled: mayAsk });
  const waiting = contracts?.filter(({ status }) => awaitsHolder(status)) ?? [];
  usePromptsOnce(
    'contractsAsked',
    waiting.map(({ id, version }) => [`${id}/${version}`, { modal: 'contract', props: { id } }]),
  );

  useEffect(() => {
    const { member } = runtime.store.getState();
    if (!member || !contracts) return;
    const others = member.facts.filter((fact) => !CONTRACT_KINDS.some((kind) => kind === fact));
    const facts = [
      ...others,
      ...CONTRACT_KINDS.filter((kind) => contracts.some((each) => each.kind === kind && isHeld(each.status))),
    ];
    if (facts.join() !== member.facts.join()) setMember(runtime, { ...member, facts });
  }, [contracts, runtime]);
  return null;
}
