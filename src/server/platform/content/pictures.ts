import { assetKeyOf } from '@/server/tenants/sources/asset-store';
import type { Tenant } from '@/server/tenants/tenant';
import type { PictureUrls } from '@/shared/api/parts';
import { artUrl, backdropSeed } from '@/shared/art-urls';
import type { MotifName } from '@/shared/art/motif-names';
import { artworkFilesOf } from '@/shared/pictures/artwork-files';
import { SHARE_PATH } from '@/shared/pictures/picture-urls';
import type { ShownPicture } from '@/shared/pictures/shown-picture';
import { seededRandom } from '@/shared/seeded-random';
import type { Pictured, WithArtwork } from '@/shared/tenant/schemas/content-parts';
import { toOklch } from '@/shared/theme/colour';
import { type Reader, textOf } from './reader';

const NEUTRAL_MOTIFS = ['gift', 'gem', 'crown', 'coins', 'star', 'chips'] as const;

/** An entry's own picture in the reader's language, if it has one. */
export function artworkOf(entry: WithArtwork, reader: Reader): ShownPicture | undefined {
  const { url, phoneUrl } = artworkFilesOf(entry, reader.language, reader.tenant.defaultLanguage);
  if (!url) return undefined;
  const { pictures } = reader.tenant;
  return {
    url,
    ...pictures?.[url],
    alt: textOf(entry.alt, reader) ?? '',
    focus: textOf(entry.focus, reader),
    phone: phoneUrl ? { url: phoneUrl, ...pictures?.[phoneUrl] } : undefined,
  };
}

/** `fallback` is the art for an entry that asks for none. */
export function pictureOf(
  entry: Pictured,
  index: number,
  reader: Reader,
  fallback?: { motif: MotifName; colour?: string },
): PictureUrls {
  const [{ art }, { tenant }] = [entry, reader];
  const picture = artworkOf(entry, reader);
  if (picture && !art) return { url: picture.url, picture };
  const { motif = seededRandom(`${tenant.id} ${index}`).pick(NEUTRAL_MOTIFS), colour } =
    art ?? fallback ?? {};
  const scene = {
    motif,
    hue: hueOf(colour ?? tenant.theme.brand),
    seed: backdropSeed(art?.backdrop ?? tenant.theme.backdrop, index),
  };
  return { url: picture?.url ?? artUrl('backdrop', scene), artUrl: artUrl('cluster', scene), picture };
}

/** The path of the picture for a link's preview: this one of the brand's, or else the brand's usual one. */
export function sharePictureUrl({ revision }: Pick<Tenant, 'revision'>, imageUrl?: string): string {
  return imageUrl ? `${SHARE_PATH}${assetKeyOf(imageUrl)}.jpg` : `/brand/share.jpg?v=${revision}`;
}

export function hueOf(colour: string): number {
  return Math.round(toOklch(colour).h) % 360;
}
