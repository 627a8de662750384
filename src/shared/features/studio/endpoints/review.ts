import { type Static, Type } from '@sinclair/typebox';
import type { Endpoint } from '@/shared/api/endpoint';
import { OFFICE_READ } from '@/shared/api/office-parts';
import { Id } from '@/shared/api/parts';
import { STUDIO } from '@/shared/office/roles';
import type { Change } from '@/shared/site/changes';
import { Files, SITE, STUDIO_API } from './parts';

const BrandReached = Type.Object({
  id: Type.String(),

  overridden: Type.Unsafe<Change[]>({
    type: 'array',
    description: "The draft's changes that do not reach the brand, each with the value that the brand keeps.",
  }),
});
export type BrandReached = Static<typeof BrandReached>;

export const reviewEndpoints = {
  draftReach: {
    ...OFFICE_READ,
    staff: STUDIO,
    takesLong: true,
    path: `${STUDIO_API}/drafts/{id}/brands`,
    summary: 'The brands that a draft reaches, and where their own values override it',
    request: Type.Object({ id: Id }),
    response: Type.Array(BrandReached),
  },
  revisionFiles: {
    ...OFFICE_READ,
    staff: STUDIO,
    path: `${STUDIO_API}/revisions/{revision}`,
    summary: 'What restoring a revision would change',
    request: Type.Object({ ...SITE, revision: Type.String({ maxLength: 64 }) }),
    response: Type.Object({
      live: Files,
      version: Type.String({ description: 'Of the live site.' }),
      leavesFamily: Type.Boolean({
        description: 'Whether the site would get its own copy of a value that it inherits.',
      }),
      restored: {
        ...Files,
        description: 'The files that differ in the revision, with null for one that it lacks.',
      },
    }),
  },
} satisfies Record<string, Endpoint>;
