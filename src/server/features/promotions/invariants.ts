import { type Invariants, postedTo } from '@/server/ledger/verify';

export const REWARD_INVARIANTS: Invariants = {
  'Every paid claim, and nothing else, has been paid as a reward': `
    select tenant_id, member_id as id from (
      select tenant_id, member_id, sum(amount_minor) as due from reward_claims where paid_at is not null group by 1, 2) dues
    full join ${postedTo(['bonus', 'rebate'])} using (tenant_id, member_id)
    where coalesce(due, 0) <> coalesce(posted, 0)`,
  "Every member's points are the sum of their entries": `
    select tenant_id, member_id as id from reward_accounts
    full join (select tenant_id, member_id, sum(points) as entered from point_entries group by 1, 2) sums using (tenant_id, member_id)
    where coalesce(points, 0) <> coalesce(entered, 0)`,
};
