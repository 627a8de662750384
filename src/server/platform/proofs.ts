import { randomUUID } from 'node:crypto';
import { cleanImage, type Image } from './clean-image';
import { type BrandContext, type CallContext, callerId } from './context';
import { found, rowsOf } from './db/rows';
import { proofs } from './db/tables';
import { countAttempt } from './rate-limits';

/** Decoding an image is costly. */
const UPLOADS = { name: 'uploads/account', max: 30, windowMinutes: 60 };

/** Call it before the transaction that keeps them. */
export async function cleanUploads(context: CallContext, uploads: readonly Blob[]): Promise<Image[]> {
  await countAttempt(context, UPLOADS, callerId(context));
  return Promise.all(uploads.map((upload) => cleanImage(upload, 'images')));
}

/** Stores a member's pictures where every node can read them. Resolves to their ids. */
export async function storeProofs(tx: CallContext, images: readonly Image[]): Promise<string[]> {
  const owner = { tenantId: tx.tenant.id, memberId: callerId(tx), createdAtMs: tx.nowMs };
  const rows = images.map((image) => ({ ...owner, ...image, id: randomUUID() }));
  if (rows.length > 0) await tx.db.insert(proofs).values(rows);
  return rows.map(({ id }) => id);
}

export async function readProof(
  context: BrandContext,
  which: { id: string; memberId?: string },
): Promise<{ dataUrl: string; memberId: string }> {
  const { mediaType, content, memberId } = found(
    await context.db
      .select()
      .from(proofs)
      .where(rowsOf(proofs, context, which)),
  );
  return { dataUrl: `data:${mediaType};base64,${content.toString('base64')}`, memberId };
}
