import { originalOf } from '@/server/features/brand/public';
import { Refusal } from '@/server/platform/http/refusal';
import { hashOf, inspectAsset } from '@/server/tenants/compile/media/inspect-asset';
import { Unreadable } from '@/server/tenants/compile/reading/unreadable';
import { assetKindOf, extensionOf } from '@/shared/site/asset-kinds';
import { uploadFault } from '@/shared/site/upload-faults';

const EXTENSIONS: Partial<Record<string, string>> = {
  'image/avif': '.avif',
  'image/gif': '.gif',
  'image/jpeg': '.jpg',
  'image/png': '.png',
  'image/svg+xml': '.svg',
  'image/webp': '.webp',
  'video/mp4': '.mp4',
  'video/webm': '.webm',
};

function refuse(reason: string): never {
  throw new Refusal(400, 'file_unusable', { 0: reason });
}

/**
 * Inspects an upload as a folder's file is inspected, and gives it as the site would serve it: upright, without a
 * camera's metadata, and with the extension of what it really is. So not even `marquee pull` can leak where it was taken.
 */
export async function cleanUpload(name: string, bytes: Buffer): Promise<{ key: string; content: Buffer }> {
  const [kind, fault] = [assetKindOf(name), uploadFault(name, bytes.length)];
  if (fault || !kind) return refuse(fault ?? '');
  await inspectAsset(kind, bytes).catch((error: unknown) => {
    if (error instanceof Unreadable) refuse(error.message);
    throw error;
  });
  const { type, body } = await originalOf(name, bytes);
  // Drawing it anew, or unpacking it, can make it larger.
  const grown = uploadFault(name, body.length);
  return grown
    ? refuse(grown)
    : { key: hashOf(body) + (EXTENSIONS[type] ?? extensionOf(name)), content: body };
}
