import currencies from 'currency-codes';
import { finePerMinor } from '../../../shared/money/fine';
import { type Invariants, postedTo } from '../../ledger/verify';

const FINE_PER_MINOR = `case currency ${currencies.data.map(({ code, digits }) => `when '${code}' then ${finePerMinor(digits)}`).join(' ')} end`;

const TOP_UP = ['gameWalletHold', 'gameWalletRelease', 'gameWalletIn'] as const;

/** Members whose figure, in fine units, differs from what was posted for it. */
function differing(figures: string, postings: string, remainder = '0'): string {
  return `
    select tenant_id, member_id as id
    from (select tenant_id, member_id, sum(fine) as fine from (${figures}) each_one group by 1, 2) figures
    full join ${postings} using (tenant_id, member_id)
    full join ledger_wallets using (tenant_id, member_id) join ledger_books using (tenant_id)
    where coalesce(fine, 0) <> coalesce(posted, 0) * ${FINE_PER_MINOR} + coalesce(${remainder}, 0)`;
}

function transfers(direction: string, status: string, sign = ''): string {
  return `select tenant_id, member_id, ${sign}amount_fine as fine from game_transfers
    where direction = '${direction}' and status = '${status}'`;
}

export const PLAY_INVARIANTS: Invariants = {
  "Bets, wins and recalls are in their member's wallet, to the last fraction": differing(
    `${transfers('out', 'done')} union all
     select tenant_id, member_id, win_fine - stake_fine from bets where status <> 'rolledBack' and not at_vendor`,
    postedTo(['stake', 'win', 'betRollback', 'gameWalletOut']),
    'remainder_fine',
  ),
  'Every confirmed transfer to a vendor, and no other, has left its wallet': differing(
    transfers('in', 'done', '-'),
    postedTo(TOP_UP),
  ),
  'What is held for vendors is what they have yet to confirm': differing(
    transfers('in', 'pending'),
    postedTo(TOP_UP, 'held'),
  ),
};
