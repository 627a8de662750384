import type { MotifName } from '../../../shared/art/motif-names';
import { artUrl, backdropSeed } from '../../../shared/art-urls';
import { seededRandom } from '../../../shared/seeded-random';
import { localise, type LocalisedText } from '../../../shared/tenant/localised-text';
import type { Pictured, Scheduled } from '../../../shared/tenant/schemas/content-parts';
import { dateText } from '../date-text';
import type { CallContext } from '../http/feature';
import { epochMsOf, isRunning } from './schedule';
import { hueOf } from './site-info';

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
