import { mismatchedMembers, type Invariants, postedTo } from '@/server/ledger/verify';

const TOP_UP = ['gameWalletHold', 'gameWalletRelease', 'gameWalletIn'] as const;

function transfers(direction: string, status: string, sign = ''): string {
  return `select tenant_id, member_id, ${sign}amount_fine as sub_minor from game_transfers
    where direction = '${direction}' and status = '${status}'`;
}

export const BET_INVARIANTS: Invariants = {
  "Bets, wins and recalls are in their member's wallet, to the last fraction": mismatchedMembers(
    `${transfers('out', 'done')} union all
     select tenant_id, member_id, win_fine - stake_fine from bets where status <> 'rolledBack' and not at_vendor`,
    postedTo(['stake', 'win', 'betRollback', 'gameWalletOut']),
    'remainder_fine',
  ),
  'Every confirmed transfer to a vendor, and no other, has left its wallet': mismatchedMembers(
    transfers('in', 'done', '-'),
    postedTo(TOP_UP),
  ),
  'What is held for vendors is what they have yet to confirm': mismatchedMembers(
    transfers('in', 'pending'),
    postedTo(TOP_UP, 'held'),
  ),
};
