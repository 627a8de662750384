import type { OutputInfo } from 'sharp';
import { hueOf } from '@/server/platform/content/pictures';
import { averageOf } from '@/server/tenants/compile/media/measure-picture';
import { openPicture } from '@/server/tenants/compile/media/open-picture';
import { MIN_VISIBLE_SHARE, visibleShare } from '@/server/tenants/compile/media/visible-share';
import { assetKeyOf, type AssetStore } from '@/server/tenants/sources/asset-store';
import { assetNamed, type Tenant } from '@/server/tenants/tenant';
import { backdropSeed } from '@/shared/art-urls';
import { drawBrandMark } from '@/shared/art/brand-mark';
import { drawShareCard } from '@/shared/art/share-card';
import { toOklch } from '@/shared/theme/colour';
import type { ServedFile } from './copies';

const SHARE = { width: 1200, height: 630 };

/** The part of a generated card that is left free. */
const MARK_AREA = { left: 80, top: 185, width: 420, height: 260 };

/** WhatsApp shows no preview of a heavier picture. */
const MAX_SHARE_BYTES = 300_000;

export function generatedMark(tenant: Tenant): string {
  return drawBrandMark(tenant.theme.brand, tenant.id);
}

async function ownPicture(tenant: Tenant, stem: string, store: AssetStore): Promise<Buffer | undefined> {
  const url = assetNamed(tenant, stem);
  return url ? store.read(assetKeyOf(url)) : undefined;
}

/** What goes behind a picture: its own colour, or whichever of black and white a transparent one stands out on. */
async function groundFor(picture: Buffer): Promise<string> {
  const { colour, isOpaque } = await averageOf(await openPicture(picture));
  if (isOpaque) return colour;
  return toOklch(colour).l > 0.8 ? '#111' : '#fff';
}

async function iconOf(tenant: Tenant, store: AssetStore): Promise<Buffer> {
  return (await ownPicture(tenant, 'icon', store)) ?? Buffer.from(generatedMark(tenant));
}

export async function iconPng(tenant: Tenant, size: number, store: AssetStore): Promise<ServedFile> {
  const icon = await openPicture(await iconOf(tenant, store));
  const body = await icon.resize(size, size, { fit: 'contain', background: '#0000' }).png().toBuffer();
  return { type: 'image/png', body };
}

/** iOS fills what is transparent with black. */
export async function touchIconPng(tenant: Tenant, size: number, store: AssetStore): Promise<ServedFile> {
  const own = await iconOf(tenant, store);
  const background = await groundFor(own);
  const icon = (await openPicture(own)).resize(size, size, { fit: 'contain', background });
  return { type: 'image/png', body: await icon.flatten({ background }).removeAlpha().png().toBuffer() };
}

/** All of a picture at the size that link previews use, at the best quality that is light enough. */
export async function sharePictureOf(picture: Buffer): Promise<ServedFile> {
  const background = await groundFor(picture);
  const pixels = await (
    await openPicture(picture)
  )
    .resize({ ...SHARE, fit: 'contain', background })
    .flatten({ background })
    .png({ compressionLevel: 0 })
    .toBuffer();
  for (let quality = 85; ; quality -= 15) {
    const body = await (await openPicture(pixels)).jpeg({ quality, progressive: true }).toBuffer();
    if (body.length < MAX_SHARE_BYTES || quality <= 15) return { type: 'image/jpeg', body };
  }
}

/** The brand's icon, or else its logo. One that would be lost on `ground` gets a white plate. */
async function markOn(
  ground: string,
  tenant: Tenant,
  store: AssetStore,
): Promise<{ data: Buffer; info: OutputInfo }> {
  const stem = ['icon', 'logo-dark', 'logo'].find((each) => assetNamed(tenant, each));
  const own = stem ? await ownPicture(tenant, stem, store) : undefined;
  const mark = await openPicture(own ?? Buffer.from(generatedMark(tenant)));
  mark.resize(MARK_AREA.width, MARK_AREA.height, { fit: 'inside' });
  // The logo for light pages may have a bright mark beside dark words. The others often have a dark plate of their own.
  const needed = stem === 'logo' ? 0.75 : MIN_VISIBLE_SHARE;
  if (own && (await visibleShare(own, ground)) < Math.min(needed, await visibleShare(own, '#fff')))
    mark
      .flatten({ background: '#fff' })
      .extend({ top: 32, right: 32, bottom: 32, left: 32, background: '#fff' });
  return mark.png().toBuffer({ resolveWithObject: true });
}

async function generatedCard(tenant: Tenant, store: AssetStore): Promise<Buffer> {
  const art = tenant.files['content/banners.json']?.[0]?.art;
  const card = drawShareCard({
    motif: art?.motif ?? 'crown',
    hue: hueOf(tenant.theme.brand),
    seed: backdropSeed(tenant.theme.backdrop),
  });
  const ground = await (await openPicture(Buffer.from(card))).png({ compressionLevel: 0 }).toBuffer();
  const { colour } = await averageOf((await openPicture(ground)).extract(MARK_AREA));
  const { data, info } = await markOn(colour, tenant, store);
  const left = MARK_AREA.left + Math.round((MARK_AREA.width - info.width) / 2);
  const top = MARK_AREA.top + Math.round((MARK_AREA.height - info.height) / 2);
  return (await openPicture(ground))
    .composite([{ input: data, left, top }])
    .png({ compressionLevel: 0 })
    .toBuffer();
}

export async function brandSharePicture(tenant: Tenant, store: AssetStore): Promise<ServedFile> {
  return sharePictureOf((await ownPicture(tenant, 'share', store)) ?? (await generatedCard(tenant, store)));
}
