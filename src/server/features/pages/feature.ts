import { showBlocks } from '@/server/platform/content/blocks';
import { pageAt } from '@/server/platform/content/pages';
import { type Reader, textOf } from '@/server/platform/content/reader';
import type { ServerFeature } from '@/server/platform/http/feature';
import { Refusal } from '@/server/platform/http/refusal';
import type { Output } from '@/shared/api/endpoints';
import { GUEST, type Viewer } from '@/shared/tenant/gate';
import { gateRefusal } from '@/shared/tenant/gate-refusal';

function showPage(path: string, reader: Reader, viewer: Viewer): Output<'page'> {
  const page = pageAt(path, reader);
  if (!page) throw new Refusal(404, 'not_found');
  const refusal = gateRefusal(page.gate, reader.tenant, viewer);
  if (refusal) throw new Refusal(refusal.status, refusal.errorCode, undefined, refusal.value);
  return { title: textOf(page.title, reader), blocks: showBlocks(page.blocks, reader, viewer) };
}

export const pagesFeature: ServerFeature = {
  handlers: {
    page: ({ path }, context) => showPage(path, context, GUEST),
    memberPage: ({ path }, context) => showPage(path, context, context.caller?.viewer ?? GUEST),
  },
};
