import type { Banner, Notice, Popup, Section } from '../../../shared/api/content';
import type { Output } from '../../../shared/api/endpoints';
import type { SectionEntry } from '../../../shared/tenant/schemas/content';
import { pictureOf, type Reader, running, scheduleText, textOf } from '../../platform/tenants/content-view';
import { excerptOf } from '../../platform/tenants/reading/sanitise-html';
import { promotions } from '../rewards/queries';
import { defaultContent } from './default-content';

/** Nothing, once the promotion is over or a flag has hidden it. */
function aboutPromotion(
  id: string | undefined,
  context: Reader,
): Pick<Notice, 'promotionId' | 'promotionType' | 'conditions'> {
  const promotion = id === undefined ? undefined : promotions(context).find((each) => each.id === id);
  return {
    promotionId: promotion?.id,
    promotionType: promotion?.promotionType,
    conditions: promotion?.conditions,
  };
}

export function banners(context: Reader): Banner[] {
  const { tenant, language } = context;
  const { banners: usual, formBanners } = defaultContent(tenant, language);
  const own = tenant.files['content/banners.json'] ?? usual;
  const entries = [
    ...own,
    ...formBanners.filter(({ groupName }) => !own.some((entry) => entry.groupName === groupName)),
  ];
  return running(entries, context).map((entry) => ({
    groupName: entry.groupName ?? 'w_home',
    kicker: textOf(entry.kicker, context),
    title: textOf(entry.title, context),
    text: textOf(entry.text, context),
    action: textOf(entry.action, context),
    link: entry.link,
    ...pictureOf(entry, entries.indexOf(entry), context),
  }));
}

export function notices(context: Reader, forAgents = false): Notice[] {
  const { tenant, language } = context;
  const all = tenant.files['content/announcements.json'] ?? defaultContent(tenant, language).announcements;
  const entries = [
    ...all.filter((entry) => Boolean(entry.forAgents) === forAgents),
    ...(forAgents ? defaultContent(tenant, language).agentGuide : []),
  ];
  return running(entries, context).map((entry) => ({
    title: textOf(entry.title, context),
    content: textOf(entry.content, context),
    excerpt: excerptOf(textOf(entry.content, context)),
    startDateStr: scheduleText(entry.startsAt, context),
    ...aboutPromotion(entry.promotion, context),
  }));
}

function sectionOf(
  { title, content = '', link, ...picture }: Omit<SectionEntry, 'content'> & Partial<SectionEntry>,
  index: number,
  context: Reader,
): Section {
  return {
    title: textOf(title, context),
    content: textOf(content, context),
    link,
    ...pictureOf(picture, index, context),
  };
}

/** One that is about a promotion goes when that does. */
export function popups(context: Reader): Popup[] {
  return running(context.tenant.files['content/popups.json'] ?? [], context).flatMap((entry, index) => {
    const about = aboutPromotion(entry.promotion, context);
    return entry.promotion === about.promotionId
      ? { execution: entry.execution, ...sectionOf(entry, index, context), ...about }
      : [];
  });
}

export function infoPages(context: Reader): Output<'infoPages'> {
  const { tenant, language } = context;
  const { sponsor, description } = {
    ...defaultContent(tenant, language).pages,
    ...tenant.files['content/pages.json'],
  };
  const shown = (entries: SectionEntry[]): Section[] =>
    entries.map((entry, index) => sectionOf(entry, index, context));
  return { sponsor: shown(sponsor), description: shown(description) };
}

/** The brand's own articles, then the built-in ones that it has not replaced. */
export function helpArticles(context: Reader): Output<'helpCentre'> {
  const own = context.tenant.files['content/help.json'] ?? [];
  const builtIn = defaultContent(context.tenant, context.language).help;
  return [...own, ...builtIn.filter(({ id }) => !own.some((article) => article.id === id))].map(
    ({ id, title, content }) => ({
      id,
      title: textOf(title, context),
      content: textOf(content, context),
    }),
  );
}
