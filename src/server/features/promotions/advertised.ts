import { pictureOf } from '@/server/platform/content/pictures';
import { type Reader, textOf } from '@/server/platform/content/reader';
import { scheduleText } from '@/server/platform/content/schedule';
import type { Output } from '@/shared/api/endpoints';
import type { Promotion } from '@/shared/features/promotions/endpoints/promotions';
import { PROMOTIONS_GATE } from '@/shared/features/promotions/gates';
import { isOffered } from '@/shared/tenant/gate';
import { campaignsOf, isCampaignOffered, phaseOf } from './campaigns';
import { vipLevelName } from './vip-levels';
import { conditionsOf, describeCampaign } from './wording';

/** The promotions that are running or have been announced, less any that a flag or the jurisdiction rules out. */
export function advertisedPromotions(reader: Reader): Promotion[] {
  const { tenant } = reader;
  if (!isOffered(PROMOTIONS_GATE, tenant)) return [];
  const campaigns = campaignsOf(tenant);
  return tenant.rewards.promotions.flatMap((entry, index) => {
    const [phase, campaign] = [phaseOf(entry, reader), campaigns.find(({ id }) => id === entry.id)];
    if (phase === 'secret' || phase === 'over' || (campaign && !isCampaignOffered(campaign, tenant)))
      return [];
    const { title = '', summary = '' } = entry;
    return {
      id: entry.id,
      promotionType: entry.type,
      ...(campaign
        ? { kind: campaign.offer.kind, ...describeCampaign(campaign, reader) }
        : {
            title: textOf(title, reader),
            summary: textOf(summary, reader),
            ...pictureOf(entry, index, reader),
          }),
      conditions: conditionsOf(campaign ?? entry, reader),
      content: textOf(entry.content, reader),
      link: entry.link,
      startDateStr: phase === 'announced' ? scheduleText(entry.startsAt, reader) : undefined,
      endDateStr: scheduleText(entry.endsAt, reader),
    };
  });
}

export function rebateOnOffer(reader: Reader): Output<'rebate'> {
  const campaign = campaignsOf(reader.tenant).find(({ offer }) => offer.kind === 'rebate');
  if (!campaign || !isCampaignOffered(campaign, reader.tenant) || phaseOf(campaign, reader) !== 'running')
    return { running: false };
  return { running: true, vipLevel: campaign.vipLevel && vipLevelName(campaign.vipLevel, reader) };
}
