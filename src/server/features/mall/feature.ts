import { postedTo } from '@/server/ledger/verify';
import type { ServerFeature } from '@/server/platform/http/feature';
import { auditSentences } from './audit-sentences';
import { mallHandlers } from './handlers';
import { officeHandlers } from './office';

export const mallFeature: ServerFeature = {
  handlers: { ...mallHandlers, ...officeHandlers },
  invariants: {
    'Every approved redemption, and nothing else, has been paid as one': `
      select tenant_id, member_id as id from (
        select tenant_id, member_id, sum(amount_minor) as due from redemptions where status = 'approved' group by 1, 2) dues
      full join ${postedTo(['redemption'])} using (tenant_id, member_id)
      where coalesce(due, 0) <> coalesce(posted, 0)`,
  },
  auditSentences,
};
