import type { Banner, Notice, Promotion } from '../../../shared/api/content';
import type { Output } from '../../../shared/api/endpoints';
import { artUrl, backdropSeed } from '../../../shared/art-urls';
import { seededRandom } from '../../../shared/seeded-random';
import { localise, type LocalisedText } from '../../../shared/tenant/localised-text';
import type { Pictured, Scheduled } from '../../../shared/tenant/schemas/content';
import { dateText } from '../../platform/date-text';
import type { CallContext } from '../../platform/http/feature';
import { excerptOf } from '../../platform/tenants/reading/sanitise-html';
import { epochMsOf, isRunning } from '../../platform/tenants/schedule';
import { hueOf } from '../../platform/tenants/site-info';
import { defaultContent } from './default-content';

type Context = Pick<CallContext, 'tenant' | 'language' | 'nowMs'>;

const FITS_ANY_TEXT = ['gift', 'gem', 'crown', 'coins', 'star', 'chips'] as const;

function text(value: LocalisedText, context: Context): string;
function text(value: LocalisedText | undefined, context: Context): string | undefined;
function text(value: LocalisedText | undefined, { tenant, language }: Context): string | undefined {
  return value === undefined ? undefined : localise(value, language, tenant.defaultLanguage);
}

function running<T extends Scheduled>(entries: readonly T[], { tenant, nowMs }: Context): T[] {
  return entries.filter((entry) => isRunning(entry, tenant.identity.timeZone, nowMs));
}

function scheduleText(moment: string | undefined, context: Context): string | undefined {
  return moment && dateText(epochMsOf(moment, context.tenant.identity.timeZone), context);
}

function picture(
  { image, art }: Pictured,
  index: number,
  { tenant }: Context,
): Pick<Banner, 'url' | 'artUrl'> {
  if (image && !art) return { url: image };
  const scene = {
    motif: art?.motif ?? seededRandom(`${tenant.id} ${index}`).pick(FITS_ANY_TEXT),
    hue: hueOf(art?.colour ?? tenant.theme.brand),
    seed: backdropSeed(art?.backdrop ?? tenant.theme.backdrop, index),
  };
  return { url: image ?? artUrl('backdrop', scene), artUrl: artUrl('cluster', scene) };
}

export function banners(context: Context): Banner[] {
  const { tenant, language } = context;
  const { banners: usual, formBanners } = defaultContent(tenant, language);
  const own = tenant.files['content/banners.json'] ?? usual;
  const entries = [
    ...own,
    ...formBanners.filter(({ groupName }) => !own.some((entry) => entry.groupName === groupName)),
  ];
  return running(entries, context).map((entry) => ({
    groupName: entry.groupName ?? 'w_home',
    kicker: text(entry.kicker, context),
    title: text(entry.title, context),
    text: text(entry.text, context),
    action: text(entry.action, context),
    link: entry.link,
    ...picture(entry, entries.indexOf(entry), context),
  }));
}

export function notices(context: Context, forAgents = false): Notice[] {
  const { tenant, language } = context;
  const all = tenant.files['content/announcements.json'] ?? defaultContent(tenant, language).announcements;
  const entries = [
    ...all.filter((entry) => Boolean(entry.forAgents) === forAgents),
    ...(forAgents ? defaultContent(tenant, language).agentGuide : []),
  ];
  return running(entries, context).map((entry) => ({
    title: text(entry.title, context),
    content: text(entry.content, context),
    excerpt: excerptOf(text(entry.content, context)),
    startDateStr: scheduleText(entry.startsAt, context),
  }));
}

export function promotions(context: Context): Promotion[] {
  const { tenant, language } = context;
  const entries = tenant.files['content/promotions.json'] ?? defaultContent(tenant, language).promotions;
  return running(entries, context).map((entry) => ({
    id: entry.id,
    promotionType: entry.type,
    title: text(entry.title, context),
    summary: text(entry.summary, context),
    content: text(entry.content, context),
    link: entry.link,
    endDateStr: scheduleText(entry.endsAt, context),
    ...picture(entry, entries.indexOf(entry), context),
  }));
}

/** The brand's own articles, then the built-in ones that it has not replaced. */
export function helpArticles(context: Context): Output<'helpCentre'> {
  const own = context.tenant.files['content/help.json'] ?? [];
  const builtIn = defaultContent(context.tenant, context.language).help;
  return [...own, ...builtIn.filter(({ id }) => !own.some((article) => article.id === id))].map(
    ({ id, title, content }) => ({
      id,
      title: text(title, context),
      content: text(content, context),
    }),
  );
}
