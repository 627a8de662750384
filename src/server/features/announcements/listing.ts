import { advertisedPromotions, promotionsClosedToCaller } from '@/server/features/promotions/public';
import { pictureOf } from '@/server/platform/content/pictures';
import { type Reader, textOf } from '@/server/platform/content/reader';
import { running, scheduleText } from '@/server/platform/content/schedule';
import { sectionOf } from '@/server/platform/content/sections';
import type { CallContext } from '@/server/platform/context';
import type { Banner, Notice, Popup } from '@/shared/features/announcements/endpoints';
import { checkGate, GUEST, MEMBERS } from '@/shared/tenant/gate';
import { defaultContent } from './defaults';
import { excerptOf } from './excerpt';

/** The fields are undefined once the promotion is over, or a flag has hidden it. */
function aboutPromotion(
  id: string | undefined,
  context: Reader,
): Pick<Notice, 'promotionId' | 'promotionType' | 'conditions'> {
  const promotion =
    id === undefined ? undefined : advertisedPromotions(context).find((each) => each.id === id);
  return {
    promotionId: promotion?.id,
    promotionType: promotion?.promotionType,
    conditions: promotion?.conditions,
  };
}

export function banners(context: Reader): Banner[] {
  const { tenant } = context;
  const { banners: defaults, formBanners } = defaultContent(context);
  const own = tenant.files['content/banners.json'] ?? defaults;
  const entries = [
    ...own,
    ...formBanners.filter(({ groupName }) => !own.some((entry) => entry.groupName === groupName)),
  ];
  return running(entries, context).map((entry) => ({
    groupName: entry.groupName ?? 'w_home',
    kicker: textOf(entry.kicker, context),
    title: textOf(entry.title, context) ?? '',
    smallPrint: textOf(entry.smallPrint, context),
    text: textOf(entry.text, context),
    action: textOf(entry.action, context),
    link: entry.link,
    ...pictureOf(entry, entries.indexOf(entry), context),
  }));
}

export function notices(context: Reader, forAgents = false): Notice[] {
  const { tenant } = context;
  const all = tenant.files['content/announcements.json'] ?? defaultContent(context).announcements;
  const entries = [
    ...all.filter((entry) => Boolean(entry.forAgents) === forAgents),
    ...(forAgents ? defaultContent(context).agentGuide : []),
  ];
  return running(entries, context).map((entry) => ({
    title: textOf(entry.title, context),
    content: textOf(entry.content, context),
    excerpt: excerptOf(textOf(entry.content, context)),
    startDateStr: scheduleText(entry.startsAt, context),
    ...aboutPromotion(entry.promotion, context),
  }));
}

/** A popup about a promotion is shown only while that promotion is. */
export function popups(context: Reader): Popup[] {
  return running(context.tenant.files['content/popups.json'] ?? [], context).flatMap((entry, index) => {
    const about = aboutPromotion(entry.promotion, context);
    const smallPrint = textOf(entry.smallPrint, context);
    if (smallPrint) about.conditions = [...new Set([smallPrint, ...(about.conditions ?? [])])];
    return entry.promotion === about.promotionId
      ? { execution: entry.execution, ...sectionOf(entry, index, context), ...about }
      : [];
  });
}

/** A member is not interrupted for a promotion that is closed to them. */
export async function withoutClosedPromotions(context: CallContext, popups: Popup[]): Promise<Popup[]> {
  const isMember = checkGate(MEMBERS, context.tenant, context.caller?.viewer ?? GUEST).open;
  const closed =
    isMember && popups.some((popup) => popup.promotionId) ? await promotionsClosedToCaller(context) : [];
  return popups.filter(({ promotionId = '' }) => !closed.includes(promotionId));
}
