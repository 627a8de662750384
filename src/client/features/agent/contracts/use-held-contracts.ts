import { useQuery } from '@tanstack/react-query';
import { CONTRACTS_GATE } from '../../../../shared/agents/kinds';
import type { Contract } from '../../../../shared/api/contracts';
import { isHeld } from '../../../../shared/lifecycles/contract-statuses';
import { useMemberQuery } from '../../../runtime/use-api';
import { useGates } from '../../../runtime/use-gates';

/** An agent can offer only these kinds. */
export function useHeldContracts(): Contract[] {
  const { data = [] } = useQuery({
    ...useMemberQuery('ownContracts', {}),
    enabled: useGates().isOpen(CONTRACTS_GATE),
  });
  return data.filter(({ status }) => isHeld(status));
}
