import type { Section } from '@/shared/api/parts';
import { artUrl, backdropSeed } from '@/shared/art-urls';
import type { MotifName } from '@/shared/art/motif-names';
import { seededRandom } from '@/shared/seeded-random';
import { localise, type LocalisedText } from '@/shared/tenant/localised-text';
import { epochMsOf, isRunning } from '@/shared/tenant/schedule';
import type { Pictured, Scheduled } from '@/shared/tenant/schemas/content-parts';
import { toOklch } from '@/shared/theme/colour';
import type { ServerKey } from '@/shared/wording/translator';
import type { CallContext } from './context';
import { dateText } from './date-text';
import { escapeMarkup } from './pages/escape';
import { wordingFor } from './wording';

/** Whom a brand's content is being shown to, and when. */
export type Reader = Pick<CallContext, 'tenant' | 'language' | 'nowMs'>;

const FITS_ANY_TEXT = ['gift', 'gem', 'crown', 'coins', 'star', 'chips'] as const;

export function textOf(value: LocalisedText, reader: Reader): string;
export function textOf(value: LocalisedText | undefined, reader: Reader): string | undefined;
export function textOf(value: LocalisedText | undefined, { tenant, language }: Reader): string | undefined {
  return value === undefined ? undefined : localise(value, language, tenant.defaultLanguage);
}

export function running<T extends Scheduled>(entries: readonly T[], { tenant, nowMs }: Reader): T[] {
  return entries.filter((entry) => isRunning(entry, tenant.identity.timeZone, nowMs));
}

export function scheduleText(moment: string | undefined, reader: Reader): string | undefined {
  return moment && dateText(epochMsOf(moment, reader.tenant.identity.timeZone), reader);
}

/** `usual` is the art for an entry that asks for none. */
export function pictureOf(
  { image, art }: Pictured,
  index: number,
  { tenant }: Reader,
  usual?: { motif: MotifName; colour?: string },
): { url: string; artUrl?: string } {
  if (image && !art) return { url: image };
  const { motif = seededRandom(`${tenant.id} ${index}`).pick(FITS_ANY_TEXT), colour } = art ?? usual ?? {};
  const scene = {
    motif,
    hue: hueOf(colour ?? tenant.theme.brand),
    seed: backdropSeed(art?.backdrop ?? tenant.theme.backdrop, index),
  };
  return { url: image ?? artUrl('backdrop', scene), artUrl: artUrl('cluster', scene) };
}

export function hueOf(colour: string): number {
  return Math.round(toOklch(colour).h) % 360;
}

export function sectionOf(
  {
    title,
    content = '',
    link,
    ...picture
  }: Pictured & { title: LocalisedText; content?: LocalisedText; link?: string },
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

type ArticleIdOf<Key> = Key extends `help.${infer Id}.text` ? Id : never;

/** One of the platform's own texts about the brand, as HTML. */
export function builtInArticle(
  id: ArticleIdOf<ServerKey>,
  { tenant, language }: Reader,
): { id: string; title: string; content: string } {
  const t = wordingFor(tenant, language);
  const values = { 0: tenant.identity.name, 1: tenant.minimumAge };
  const paragraphs = t(`help.${id}.text`, values).split('\n');
  return {
    id,
    title: t(`help.${id}.title`, values),
    content: paragraphs.map((paragraph) => `<p>${escapeMarkup(paragraph)}</p>`).join(''),
  };
}

/** The articles that every brand shows both as notices and in its help centre. */
export function safetyArticles(reader: Reader): ReturnType<typeof builtInArticle>[] {
  const ids = ['play-money', 'responsible-gaming', 'staying-safe'] as const;
  return ids
    .filter((id) => id !== 'play-money' || !reader.tenant.settings.live)
    .map((id) => builtInArticle(id, reader));
}
