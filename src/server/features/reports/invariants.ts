import { mismatchedMembers, type Invariants, postedTo } from '@/server/ledger/verify';
import { MOVEMENTS, OWED_PARTS } from '@/shared/features/reports/movements';
import { PURPOSE_NAMES } from '@/shared/money/purposes';

const list = (names: readonly string[]): string => `('${names.join("', '")}')`;

export const REPORT_INVARIANTS: Invariants = {
  'The report has counted every posting': mismatchedMembers(
    `select tenant_id, member_id, wallet_fine as sub_minor from report_balances union all
     select tenant_id, member_id, (changes->>'wallets')::numeric from report_queue`,
    postedTo(PURPOSE_NAMES),
    'remainder_fine',
  ),
  'The report has counted every bet': `
    select tenant_id, figure as id from (
      select tenant_id, figure, amount from report_days union all
      select tenant_id, key, value::numeric from report_queue, jsonb_each_text(changes) union all
      select tenant_id, figure, -amount from bets, lateral (values
        ('settled', 'stakes', -stake_fine), ('settled', 'wins', win_fine), ('open', 'openBets', stake_fine))
        as counted (of_status, figure, amount) where status = of_status) both_sides
    where figure in ('stakes', 'wins', 'openBets') group by 1, 2 having sum(amount) <> 0`,
  "Each day's movements add up to the change in what is owed": `
    select tenant_id, day::text as id from report_days group by 1, 2
    having sum(case when figure in ${list(MOVEMENTS)} then amount when figure in ${list(OWED_PARTS)} then -amount end) <> 0`,
};
