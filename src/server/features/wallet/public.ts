import type { BrandContext } from '@/server/platform/context';
import { statement } from '@/server/platform/db/statement';

type MissingPayoutSetup = Record<'noPaymentPassword' | 'noPayoutAccount', boolean>;

const readMissingSetup = statement<MissingPayoutSetup>(
  'read_paying_facts',
  `select payment_password_hash is null as "noPaymentPassword",
     not exists (select from payout_accounts where tenant_id = $1 and member_id = $2) as "noPayoutAccount"
   from members where tenant_id = $1 and id = $2`,
);

export async function missingPayoutSetup(
  { db, tenant }: BrandContext,
  memberId: string,
): Promise<MissingPayoutSetup | undefined> {
  return (await readMissingSetup(db, tenant.id, memberId))[0];
}
