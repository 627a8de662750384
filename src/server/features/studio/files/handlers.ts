import type { Handlers } from '@/server/platform/http/feature';
import { Refusal } from '@/server/platform/http/refusal';
import { inspectAsset } from '@/server/tenants/compile/media/inspect-asset';
import { AssetStore } from '@/server/tenants/sources/asset-store';
import type { StoredFile } from '@/shared/features/studio/endpoints/files';
import { assetKindOf } from '@/shared/site/asset-kinds';
import { siteNamed, studioOf } from '../sites/studio';
import { cleanUpload } from './clean-upload';
import { keepUpload } from './keep-upload';

async function describe(key: string, content: Buffer): Promise<StoredFile> {
  const { picture, warning } = await inspectAsset(assetKindOf(key) ?? 'image', content).catch(() => ({
    picture: undefined,
    warning: 'It is damaged, and browsers cannot use it. Replace it.',
  }));
  return { key, bytes: content.length, width: picture?.width, height: picture?.height, warning };
}

export const fileHandlers = {
  async uploadStudioFile({ site, name, file }, context) {
    const brands = studioOf(context).brandsOf(siteNamed(context, site));
    const { key, content } = await cleanUpload(name.trim(), Buffer.from(await new Blob(file).arrayBuffer()));
    await keepUpload(context, brands, key, content);
    return describe(key, content);
  },

  async studioFile({ key }, { db, tenant }) {
    const store = new AssetStore(db);
    if (!(await store.belongsTo(tenant.id, key))) throw new Refusal(404, 'not_found');
    return describe(key, await store.read(key));
  },
} satisfies Partial<Handlers>;
