import { pictureOf, type Reader, scheduleText, textOf } from '@/server/platform/content-view';
import type { Output } from '@/shared/api/endpoints';
import { Promotion } from '@/shared/features/promotions/endpoints/promotions';
import { PROMOTIONS_GATE } from '@/shared/features/promotions/gates';
import { isOffered } from '@/shared/tenant/gate';
import { dealsOf, isDealOffered, phaseOf } from './deals';
import { vipLevelName } from './vip-levels';
import { conditionsOf, describeDeal } from './wording';

/** The promotions that are running or have been announced, less any that a flag or the jurisdiction rules out. */
export function advertisedPromotions(reader: Reader): Promotion[] {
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

export function rebateOnOffer(reader: Reader): Output<'rebate'> {
  const deal = dealsOf(reader.tenant).find(({ offer }) => offer.kind === 'rebate');
  if (!deal || !isDealOffered(deal, reader.tenant) || phaseOf(deal, reader) !== 'running')
    return { running: false };
  return { running: true, vipLevel: deal.vipLevel && vipLevelName(deal.vipLevel, reader) };
}
