import { mismatchedMembers, type Invariants, postedTo } from '@/server/ledger/verify';
import { CONTRACT_KINDS } from '@/shared/features/agents/kinds';

export const AGENT_INVARIANTS: Invariants = {
  'Every statement, and nothing else, has been paid as commission': mismatchedMembers(
    'select tenant_id, member_id, payout_fine as sub_minor from statements',
    postedTo(CONTRACT_KINDS),
  ),
};
