import type { Sharp } from 'sharp';
import { hueOf } from '@/server/platform/content/pictures';
import { assetKeyOf, type AssetStore } from '@/server/tenants/sources/asset-store';
import { assetNamed, type Tenant } from '@/server/tenants/tenant';
import { backdropSeed } from '@/shared/art-urls';
import { drawBrandMark } from '@/shared/art/brand-mark';
import { drawShareCard } from '@/shared/art/share-card';

export function generatedMark(tenant: Tenant): string {
  return drawBrandMark(tenant.theme.brand, tenant.id);
}

async function ownPicture(tenant: Tenant, stem: string, store: AssetStore): Promise<Buffer | undefined> {
  const url = assetNamed(tenant, stem);
  return url ? store.read(assetKeyOf(url)) : undefined;
}

/** sharp is slow to load, and only link previews and home screens need it. */
async function open(picture: Buffer | string): Promise<Sharp> {
  const { default: sharp } = await import('sharp');
  return sharp(Buffer.from(picture));
}

export async function iconPng(tenant: Tenant, size: number, store: AssetStore): Promise<Buffer> {
  const icon = await open((await ownPicture(tenant, 'icon', store)) ?? generatedMark(tenant));
  return icon.resize(size, size, { fit: 'contain', background: '#0000' }).png().toBuffer();
}

export async function sharePng(tenant: Tenant, store: AssetStore): Promise<Buffer> {
  const own = await ownPicture(tenant, 'share', store);
  if (own) return (await open(own)).resize(1200, 630).png().toBuffer();
  const art = tenant.files['content/banners.json']?.[0]?.art;
  const card = await open(
    drawShareCard({
      motif: art?.motif ?? 'crown',
      hue: hueOf(tenant.theme.brand),
      seed: backdropSeed(tenant.theme.backdrop),
    }),
  );
  return card
    .composite([{ input: await iconPng(tenant, 260, store), left: 160, top: 185 }])
    .png()
    .toBuffer();
}
