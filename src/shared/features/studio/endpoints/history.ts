import { type Static, Type } from '@sinclair/typebox';
import type { Endpoint } from '@/shared/api/endpoint';
import { OFFICE_READ } from '@/shared/api/office-parts';
import { STUDIO } from '@/shared/office/roles';
import { oneOf } from '@/shared/schema-parts';
import type { Change } from '@/shared/site/changes';
import { Files, Moment, PUBLISH, SITE, STUDIO_API } from './parts';

const Position = Type.Integer({ minimum: 1, maximum: Number.MAX_SAFE_INTEGER });

const HistoryEntry = Type.Object({
  position: Position,
  revision: Type.String(),
  kind: oneOf(['publish', 'rollback', 'folder', 'family'], {
    description: '"family" is a publish or a rollback in a family above.',
  }),
  author: Type.Optional(Type.String({ description: 'Who published. A folder edit has none.' })),
  editors: Type.Array(Type.String()),
  approvedBy: Type.Optional(Type.String()),
  title: Type.Optional(
    Type.String({ description: "The draft's name, the restored revision, or the family's id." }),
  ),
  lapsed: Type.Unsafe<Change[]>({
    type: 'array',
    description: 'Published changes that this folder edit ended, since it changed the same values.',
  }),
  isLive: Type.Boolean(),
  when: Moment,
});
export type HistoryEntry = Static<typeof HistoryEntry>;

export const historyEndpoints = {
  siteHistory: {
    ...OFFICE_READ,
    staff: STUDIO,
    path: `${STUDIO_API}/history`,
    summary: 'Publishes, rollbacks and folder edits, newest first',
    request: Type.Object({ ...SITE, before: Type.Optional(Position) }),
    response: Type.Object({ content: Type.Array(HistoryEntry), hasOlder: Type.Boolean() }),
  },
  siteHistoryEntry: {
    ...OFFICE_READ,
    staff: STUDIO,
    path: `${STUDIO_API}/history/entry`,
    summary: 'The site files that an entry of the history changed',
    request: Type.Object({ ...SITE, position: Position }),
    response: Type.Object({
      before: Files,
      after: Files,
      isFirst: Type.Boolean({ description: 'Nothing earlier is known, so both are empty.' }),
    }),
  },
  restoreRevision: {
    ...PUBLISH,
    path: `${STUDIO_API}/rollbacks`,
    summary: "Publish a revision's site files again",
    request: Type.Object({
      ...SITE,
      revision: Type.String({ maxLength: 64 }),
      version: Type.Optional(
        Type.String({
          maxLength: 64,
          description: 'Of the live site that was compared. Refused if that has changed.',
        }),
      ),
    }),
    response: Type.Object({
      revision: Type.Optional(Type.String({ description: 'What is live now.' })),
      draft: Type.Optional(
        Type.String({ description: 'In its place, a draft to approve, if the brand requires approval.' }),
      ),
    }),
  },
} satisfies Record<string, Endpoint>;
