import { and, desc, eq, gt, lte, type SQL } from 'drizzle-orm';
import type { BrandContext } from '@/server/platform/context';
import type { Db } from '@/server/platform/db/database';
import { digest, randomToken } from '@/server/platform/tokens';
import { previewLinks } from '../tables';

export type PreviewLink = typeof previewLinks.$inferSelect;

type Context = Pick<BrandContext, 'db' | 'nowMs'> & { tenant: { id: string } };

const DAY_MS = 86_400_000;

/** It tells a link from a page or a redirect that a brand has under /preview. */
const PREFIX = 'pv_';

export const LINK_ROUTE = `/preview/:token(^${PREFIX}[\\w-]*$)`;

export const baseOf = (token: string): string => `/preview/${token}`;

const hashOf = (token: string): string => digest('preview', token);

/** The path is known only now: the database keeps its hash. */
export async function createPreviewLink(
  { db, tenant, nowMs }: Context,
  { draftId, createdBy, days = 7 }: { draftId: string; createdBy: string; days?: number },
): Promise<PreviewLink & { path: string }> {
  const token = PREFIX + randomToken();
  const link = {
    tenantId: tenant.id,
    tokenHash: hashOf(token),
    draftId,
    createdBy,
    createdAtMs: nowMs,
    expiresAtMs: nowMs + days * DAY_MS,
  };
  await db.insert(previewLinks).values(link);
  return { ...link, path: `${baseOf(token)}/` };
}

function activeLinks({ db, tenant, nowMs }: Context, which: SQL): Promise<PreviewLink[]> {
  return db
    .select()
    .from(previewLinks)
    .where(and(eq(previewLinks.tenantId, tenant.id), gt(previewLinks.expiresAtMs, nowMs), which))
    .orderBy(desc(previewLinks.createdAtMs));
}

export async function findLink(context: Context, token: string): Promise<PreviewLink | undefined> {
  return (await activeLinks(context, eq(previewLinks.tokenHash, hashOf(token))))[0];
}

export function linksOfDraft(context: Context, draftId: string): Promise<PreviewLink[]> {
  return activeLinks(context, eq(previewLinks.draftId, draftId));
}

export async function deleteLink({ db, tenant }: Context, draftId: string, tokenHash: string): Promise<void> {
  await db
    .delete(previewLinks)
    .where(
      and(
        eq(previewLinks.tenantId, tenant.id),
        eq(previewLinks.draftId, draftId),
        eq(previewLinks.tokenHash, tokenHash),
      ),
    );
}

export async function sweepPreviewLinks(db: Db, nowMs: number): Promise<void> {
  await db.delete(previewLinks).where(lte(previewLinks.expiresAtMs, nowMs));
}
