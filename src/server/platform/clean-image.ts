import { checkJpegIsWhole, MAX_IMAGE_PIXELS, openPicture } from '@/server/tenants/compile/media/open-picture';
import { MAX_PROOF_SIDE } from '@/shared/money/proofs';
import { Refusal } from './http/refusal';
import { limitConcurrency } from './limit-concurrency';

export interface Image {
  mediaType: string;
  content: Buffer;
}

const SIGNATURES = { png: '89504e470d0a1a0a', jpeg: 'ffd8ff' };

/** A small file can take hundreds of megabytes to decode. */
const inTurn = limitConcurrency(1);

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
  const picture = await openPicture(bytes).catch(unreadable);
  const { width, height } = await picture.metadata().catch(unreadable);
  if (width * height > MAX_IMAGE_PIXELS) throw new Refusal(413, 'image_too_large').about(field);
  const content = await inTurn(async () => {
    await checkJpegIsWhole(bytes);
    return picture
      .resize(MAX_PROOF_SIDE, MAX_PROOF_SIDE, { fit: 'inside', withoutEnlargement: true })
      .toFormat(format)
      .toBuffer();
  }).catch(unreadable);
  return { mediaType: `image/${format}`, content };
}
