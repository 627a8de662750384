import { pictureOf, type Reader, scheduleText, textOf } from '@/server/platform/content-view';
import type { CallContext } from '@/server/platform/context';
import type { Output } from '@/shared/api/endpoints';
import type { Popup } from '@/shared/features/announcements/endpoints';
import type { Promotion } from '@/shared/features/promotions/endpoints/promotions';
import { PROMOTIONS_GATE } from '@/shared/features/promotions/gates';
import { checkGate, GUEST, isOffered, MEMBERS } from '@/shared/tenant/gate';
import { dealsOf, isDealOffered, phaseOf } from './deals';
import { closedToCaller } from './listing';
import { conditionsOf, describeDeal, vipLevelName } from './wording';

/** Those that are running or have been announced, less any that a flag or the jurisdiction rules out. */
export function promotions(reader: Reader): Promotion[] {
  const { tenant } = reader;
  if (!isOffered(PROMOTIONS_GATE, tenant)) return [];
  const deals = dealsOf(tenant);
  return tenant.rewards.promotions.flatMap((entry, index) => {
    const [phase, deal] = [phaseOf(entry, reader), deals.find(({ id }) => id === entry.id)];
    if (phase === 'secret' || phase === 'over' || (deal && !isDealOffered(deal, tenant))) return [];
    const { title = '', summary = '' } = entry;
    return {
      id: entry.id,
      promotionType: entry.type,
      ...(deal
        ? { kind: deal.offer.kind, ...describeDeal(deal, reader) }
        : {
            title: textOf(title, reader),
            summary: textOf(summary, reader),
            ...pictureOf(entry, index, reader),
          }),
      conditions: conditionsOf(deal ?? entry, reader),
      content: textOf(entry.content, reader),
      link: entry.link,
      startDateStr: phase === 'announced' ? scheduleText(entry.startsAt, reader) : undefined,
      endDateStr: scheduleText(entry.endsAt, reader),
    };
  });
}

/** A member is not interrupted for a promotion that is closed to them. */
export async function openToCaller(context: CallContext, popups: Popup[]): Promise<Popup[]> {
  const isMember = checkGate(MEMBERS, context.tenant, context.caller?.viewer ?? GUEST).open;
  const closed = isMember && popups.some((popup) => popup.promotionId) ? await closedToCaller(context) : [];
  return popups.filter(({ promotionId = '' }) => !closed.includes(promotionId));
}

export function rebateOnOffer(reader: Reader): Output<'rebate'> {
  const deal = dealsOf(reader.tenant).find(({ offer }) => offer.kind === 'rebate');
  if (!deal || !isDealOffered(deal, reader.tenant) || phaseOf(deal, reader) !== 'running')
    return { running: false };
  return { running: true, vipLevel: deal.vipLevel && vipLevelName(deal.vipLevel, reader) };
}

// For a feature in which points are spent.
export { addPoints, lockEarnings, readAccount, readAccounts, takenOf, takeStock } from './accounts';
export { sendDecision } from './decision-note';
export { hasVipLevel } from './member-record';
export { pointEntries, type RewardAccount } from './tables';
export { vipRequirement } from './wording';
