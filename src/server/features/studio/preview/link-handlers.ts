import type { AuditSentencesFor } from '@/server/platform/audit-sentences';
import type { CallContext } from '@/server/platform/context';
import { qrCodeOf } from '@/server/platform/credentials/qr-code';
import type { Handlers } from '@/server/platform/http/feature';
import { Refusal } from '@/server/platform/http/refusal';
import { visitedOrigin } from '@/server/platform/http/visit';
import type { previewEndpoints, SharedLink } from '@/shared/features/studio/endpoints/previews';
import { momentOf } from '../drafts/draft-state';
import { openDraft } from '../drafts/open-draft';
import { createPreviewLink, deleteLink, linksOfDraft, type PreviewLink } from './links';

const MAX_LINKS = 20;

function describe(link: PreviewLink, context: CallContext): SharedLink {
  const { tokenHash: id, createdBy, createdAtMs, expiresAtMs } = link;
  return { id, createdBy, created: momentOf(createdAtMs, context), expires: momentOf(expiresAtMs, context) };
}

export const linkHandlers = {
  async previewLinks({ id }, context) {
    await openDraft(context, id);
    return (await linksOfDraft(context, id)).map((link) => describe(link, context));
  },

  async sharePreview({ id, days, page = '/', language = '' }, context) {
    const { status } = (await openDraft(context, id)).row;
    if (status !== 'open') throw new Refusal(409, 'draft_closed', { 0: status });
    if ((await linksOfDraft(context, id)).length >= MAX_LINKS)
      throw new Refusal(409, 'too_many_preview_links', { 0: MAX_LINKS });
    const link = await createPreviewLink(context, {
      draftId: id,
      createdBy: context.staff?.username ?? '',
      days,
    });
    const url = new URL(visitedOrigin(context) + page);
    if (language !== context.tenant.defaultLanguage && context.tenant.languages.includes(language))
      url.searchParams.set('lang', language);
    const previewUrl = visitedOrigin(context) + link.path + url.pathname.slice(1) + url.search;
    return { link: describe(link, context), previewUrl, qrCode: qrCodeOf(previewUrl) };
  },

  async revokePreview({ id, link }, context) {
    await openDraft(context, id);
    await deleteLink(context, id, link);
    return {};
  },
} satisfies Partial<Handlers>;

export const linkSentences: AuditSentencesFor<typeof previewEndpoints> = {
  sharePreview: {
    kind: 'publishing',
    describe: ({ days }) => `shared a preview of a draft for ${days === 1 ? 'a day' : `${days} days`}`,
  },
  revokePreview: { kind: 'publishing', describe: () => 'turned off a link to a preview' },
};
