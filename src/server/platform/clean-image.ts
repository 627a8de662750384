import sharp from 'sharp';
import { MAX_IMAGE_PIXELS } from '@/server/tenants/compile/reading/read-assets';
import { Refusal } from './http/refusal';

export interface Image {
  mediaType: string;
  content: Buffer;
}

/** Large enough to read a bank statement. */
const MAX_SIDE_PIXELS = 2400;

const SIGNATURES = { png: '89504e470d0a1a0a', jpeg: 'ffd8ff' };

/** Takes PNG or JPEG by its content, and draws it anew: upright, and without its location or any other metadata. */
export async function cleanImage(upload: Blob, field: string): Promise<Image> {
  const bytes = Buffer.from(await upload.arrayBuffer());
  const unreadable = (): never => {
    throw new Refusal(400, 'image_unreadable').about(field);
  };
  // Checked first, so that no other decoder ever sees an upload.
  const format =
    (['png', 'jpeg'] as const).find((name) => bytes.toString('hex', 0, 8).startsWith(SIGNATURES[name])) ??
    unreadable();
  const { width, height } = await sharp(bytes, { limitInputPixels: false }).metadata().catch(unreadable);
  if (width * height > MAX_IMAGE_PIXELS) throw new Refusal(413, 'image_too_large').about(field);
  const content = await sharp(bytes, { failOn: 'error' })
    .autoOrient()
    .resize(MAX_SIDE_PIXELS, MAX_SIDE_PIXELS, { fit: 'inside', withoutEnlargement: true })
    .toFormat(format)
    .toBuffer()
    .catch(unreadable);
  return { mediaType: `image/${format}`, content };
}
