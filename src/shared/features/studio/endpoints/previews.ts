import { type Static, Type } from '@sinclair/typebox';
import type { Endpoint } from '@/shared/api/endpoint';
import { OFFICE_READ, OFFICE_WRITE } from '@/shared/api/office-parts';
import { Id, NOTHING } from '@/shared/api/parts';
import { STUDIO } from '@/shared/office/roles';
import { oneOf } from '@/shared/schema-parts';
import { AUDIENCES } from '@/shared/tenant/gate';
import { MEMBER_FACT_IDS } from '@/shared/tenant/member-facts';
import { MODES } from '@/shared/theme/tokens';
import { MAX_CALLS } from '../canvas';
import { Files, MAX_DRAFT_BYTES, Moment, SITE, STUDIO_API } from './parts';

const Call = Type.Object({
  name: Type.String({ maxLength: 100, description: "A player's call, by its operation id." }),
  input: Type.Record(Type.String(), Type.Unknown()),
});

const Answer = Type.Object({
  value: Type.Optional(Type.Unknown()),
  refusal: Type.Optional(
    Type.Object({ status: Type.Integer(), errorCode: Type.String(), message: Type.String() }),
  ),
});

const Look = Type.Object({
  language: Type.String(),
  wording: Type.Record(Type.String(), Type.String()),
  themeCss: Type.String(),
  ownCss: Type.String(),
  sheetUrl: Type.Optional(Type.String()),
  mode: oneOf(MODES, { description: 'The one that the site starts in.' }),
  isModeLocked: Type.Boolean(),
});

const SitePreview = Type.Object({
  answers: Type.Array(Answer, { description: 'One for each call.' }),
  look: Type.Optional(Look),
  shows: oneOf(['all', 'validPart', 'live'], {
    description: 'What has errors is left out. If that is not enough, the live site is shown.',
  }),
});

const SharedLink = Type.Object({
  id: Type.String(),
  createdBy: Type.String(),
  created: Moment,
  expires: Moment,
});

const LINKS_PATH = `${STUDIO_API}/drafts/{id}/links`;

export type SharedLink = Static<typeof SharedLink>;
export type PreviewCall = Static<typeof Call>;
export type PreviewAnswer = Static<typeof Answer>;
export type PreviewLook = Static<typeof Look>;
export type SitePreview = Static<typeof SitePreview>;

export const previewEndpoints = {
  previewSite: {
    ...OFFICE_READ,
    staff: STUDIO,
    method: 'POST',
    passive: true,
    maxBodyBytes: MAX_DRAFT_BYTES,
    path: `${STUDIO_API}/preview`,
    summary: "Answer players' reads as a draft, a revision or the live site would. Nothing is stored",
    request: Type.Object({
      ...SITE,
      draft: Type.Optional(Id),
      revision: Type.Optional(Type.String({ maxLength: 64 })),
      files: Type.Optional({ ...Files, description: 'Laid over it, each whole. null removes a file.' }),
      familyOnTop: Type.Optional(
        Type.Boolean({ description: "Show a family's site in place of the brand's own values." }),
      ),
      language: Type.Optional(Type.String({ maxLength: 35 })),
      persona: Type.Optional(oneOf(AUDIENCES)),
      facts: Type.Optional(Type.Array(oneOf(MEMBER_FACT_IDS), { maxItems: MEMBER_FACT_IDS.length })),
      calls: Type.Optional(Type.Array(Call, { maxItems: MAX_CALLS })),
      withLook: Type.Optional(Type.Boolean({ description: 'Add the wording and the style sheets.' })),
    }),
    response: SitePreview,
  },
  previewLinks: {
    ...OFFICE_READ,
    staff: STUDIO,
    path: LINKS_PATH,
    summary: "A draft's preview links on this brand that still work, without their addresses",
    request: Type.Object({ id: Id }),
    response: Type.Array(SharedLink),
  },
  sharePreview: {
    ...OFFICE_WRITE,
    staff: STUDIO,
    path: LINKS_PATH,
    summary: 'Make a link that shows a draft to anyone who has it',
    request: Type.Object({
      id: Id,
      days: Type.Integer({ minimum: 1, maximum: 30 }),
      page: Type.Optional(
        Type.String({
          maxLength: 300,
          pattern: '^/',
          patternErrorMessage: 'must start with "/"',
          description: 'Where it opens.',
        }),
      ),
      language: Type.Optional(Type.String({ maxLength: 35 })),
    }),
    response: Type.Object({ link: SharedLink, previewUrl: Type.String(), qrCode: Type.String() }),
  },
  revokePreview: {
    ...OFFICE_WRITE,
    staff: STUDIO,
    method: 'DELETE',
    path: `${LINKS_PATH}/{link}`,
    summary: 'End a preview link',
    request: Type.Object({ id: Id, link: Type.String({ maxLength: 64 }) }),
    response: NOTHING,
  },
} satisfies Record<string, Endpoint>;

export const previewErrors = {
  preview_only: 'This is only a preview. Signing in, registering, paying and playing work on the live site.',
  preview_ended:
    'The link has expired or was turned off, or its draft has been published or discarded. Ask whoever sent it for a new one.',
  too_many_preview_links: 'This draft has {0} links already. Turn one off first.',
  preview_no_account: "This shows a member's own records, and a preview has no real member.",
};
