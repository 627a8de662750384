import { useQuery } from '@tanstack/react-query';
import { useMemberQuery } from '@/client/runtime/use-api';
import { useGates } from '@/client/runtime/use-gates';
import { isHeld } from '@/shared/features/agents/contract-statuses';
import type { Contract } from '@/shared/features/agents/endpoints/contracts';
import { CONTRACTS_GATE } from '@/shared/features/agents/gates';

/** An agent can offer only these kinds. */
export function useHeldContracts(): Contract[] {
  const { data = [] } = useQuery({
    ...useMemberQuery('ownContracts', {}),
    enabled: useGates().isOpen(CONTRACTS_GATE),
  });
  return data.filter(({ status }) => isHeld(status));
}
