import { CONTRACT_KINDS } from '../../../shared/agents/kinds';
import { differing, type Invariants, postedTo } from '../../ledger/verify';

export const AGENT_INVARIANTS: Invariants = {
  'Every statement, and nothing else, has been paid as commission': differing(
    'select tenant_id, member_id, payout_fine as fine from statements',
    postedTo(CONTRACT_KINDS),
  ),
};
