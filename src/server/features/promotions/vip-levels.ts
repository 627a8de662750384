import { type Reader, textOf } from '@/server/platform/content/reader';
import type { BrandContext } from '@/server/platform/context';
import { parseSubMinor } from '@/server/platform/http/amounts';
import { wordingFor } from '@/server/platform/wording';
import type { RewardAccount } from './tables';

/** How many levels have been reached. */
export function vipLevelOf(
  context: BrandContext,
  { validBetSubMinor }: Pick<RewardAccount, 'validBetSubMinor'>,
): number {
  return context.tenant.rewards.vip.filter(({ validBet }) => validBetSubMinor >= parseSubMinor(validBet))
    .length;
}

export function hasVipLevel(
  context: BrandContext,
  account: Pick<RewardAccount, 'validBetSubMinor'>,
  levelId: string,
): boolean {
  return context.tenant.rewards.vip.slice(0, vipLevelOf(context, account)).some(({ id }) => id === levelId);
}

export function vipLevelName(levelId: string, reader: Reader): string {
  const { tenant, language } = reader;
  const index = tenant.rewards.vip.findIndex(({ id }) => id === levelId);
  return (
    textOf(tenant.rewards.vip[index]?.title, reader) ??
    wordingFor(tenant, language)('offer.vip', { 0: index + 1 })
  );
}

export function vipRequirement(levelId: string, reader: Reader): string {
  return wordingFor(reader.tenant, reader.language)('terms.vipLevel', { 0: vipLevelName(levelId, reader) });
}
