import { type Invariants, postedTo } from '@/server/ledger/verify';

/** What one purpose has done to members' money, by the row that it was for. */
function posted(purpose: string): string {
  return `(select t.tenant_id, t.reference::uuid as id, sum(e.amount_minor) as posted from ledger_transfers t
    join ledger_entries e on e.tenant_id = t.tenant_id and e.transfer_id = t.id and e.member_id is not null
    where t.purpose = '${purpose}' group by 1, 2) postings`;
}

/** A transfer that was lost whole still sums to zero. These would show it. */
export const WALLET_INVARIANTS: Invariants = {
  'Every paid deposit, and no other, is credited': `
    select tenant_id, id from deposits full join ${posted('deposit')} using (tenant_id, id)
    where posted is distinct from case when status = 'paid' then amount_minor end`,
  'Every paid withdrawal, and no other, has left its wallet': `
    select tenant_id, id from withdrawals full join ${posted('withdrawalPayout')} using (tenant_id, id)
    where -posted is distinct from case when paid_at is not null then amount_minor end`,
  'Every refund is credited': `
    select tenant_id, id from withdrawals full join ${posted('withdrawalRefund')} using (tenant_id, id)
    where posted is distinct from refunded_minor`,
  'What is held for withdrawals is what waits to be paid': `
    select tenant_id, member_id as id
    from ${postedTo(['withdrawalHold', 'withdrawalRelease', 'withdrawalPayout'], 'held')} full join (
      select tenant_id, member_id, sum(amount_minor) as waiting from withdrawals where status = 'requested' group by 1, 2
    ) requests using (tenant_id, member_id)
    where coalesce(waiting, 0) <> coalesce(posted, 0)`,
};
