import { showBlocks } from '@/server/platform/content/blocks';
import { pageAt } from '@/server/platform/content/pages';
import { textOf } from '@/server/platform/content/reader';
import type { CallContext } from '@/server/platform/context';
import { enforceGate } from '@/server/platform/http/dispatch';
import type { ServerFeature } from '@/server/platform/http/feature';
import { Refusal } from '@/server/platform/http/refusal';
import type { Output } from '@/shared/api/endpoints';
import { GUEST } from '@/shared/tenant/gate';

function showPage(path: string, context: CallContext): Output<'page'> {
  const page = pageAt(path, context);
  if (!page) throw new Refusal(404, 'not_found');
  enforceGate(page.gate, context);
  const blocks = showBlocks(page.blocks, context, context.caller?.viewer ?? GUEST);
  return { title: textOf(page.title, context), blocks };
}

export const pagesFeature: ServerFeature = {
  handlers: {
    page: ({ path }, context) => showPage(path, { ...context, caller: undefined }),
    memberPage: ({ path }, context) => showPage(path, context),
  },
};
