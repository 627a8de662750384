import { MAX_IMAGE_BYTES, MAX_PROOF_SIDE } from '@/shared/money/proofs';

export const UPLOAD_TYPES = ['image/png', 'image/jpeg'];

async function scaledDown(url: string): Promise<Blob | null> {
  const image = new Image();
  await new Promise((resolve, reject) => {
    image.addEventListener('load', resolve);
    image.addEventListener('error', reject);
    image.src = url;
  });
  const scale = Math.min(1, MAX_PROOF_SIDE / Math.max(image.naturalWidth, image.naturalHeight));
  const [width, height] = [Math.ceil(image.naturalWidth * scale), Math.ceil(image.naturalHeight * scale)];
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d');
  if (!context) return null;
  // JPEG has no transparency, which would otherwise come out black.
  Object.assign(context, { fillStyle: 'white', imageSmoothingQuality: 'high' }).fillRect(0, 0, width, height);
  context.drawImage(image, 0, 0, width, height);
  return new Promise((resolve) => canvas.toBlob(resolve, 'image/jpeg', 0.85));
}

/**
 * A picture that the server will take. A phone's photo is often over the limit, or in another format, and is then
 * drawn again as a smaller JPEG. Resolves to nothing if the browser cannot read it.
 */
export async function fitForUpload(file: File): Promise<File | undefined> {
  if ((!file.type || UPLOAD_TYPES.includes(file.type)) && file.size <= MAX_IMAGE_BYTES) return file;
  const url = URL.createObjectURL(file);
  const jpeg = await scaledDown(url).catch(() => null);
  URL.revokeObjectURL(url);
  return jpeg && jpeg.size <= MAX_IMAGE_BYTES ? new File([jpeg], file.name, { type: jpeg.type }) : undefined;
}
