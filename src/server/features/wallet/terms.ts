import type { BrandContext } from '@/server/platform/context';
import { type Operation, termsOf } from '@/shared/features/wallet/terms';
import type { Terms } from '@/shared/money/terms';

/** The tenant's limits and fee for an operation. */
export function brandTerms({ tenant }: BrandContext, operation: Operation): Terms {
  return termsOf(tenant.operations.wallet, operation, tenant.currency);
}
