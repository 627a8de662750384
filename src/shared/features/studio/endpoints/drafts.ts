import { type Static, Type } from '@sinclair/typebox';
import type { Endpoint } from '@/shared/api/endpoint';
import { OFFICE_READ, OFFICE_WRITE } from '@/shared/api/office-parts';
import { Id, NOTHING } from '@/shared/api/parts';
import { ADMINS, STUDIO } from '@/shared/office/roles';
import { oneOf } from '@/shared/schema-parts';
import type { SiteFiles, SiteSchemas } from '@/shared/site/site-files';
import type { FlagDeclarations } from '@/shared/tenant/flags';
import {
  ClashOf,
  Files,
  MAX_DRAFT_BYTES,
  Moment,
  PUBLISH,
  SITE,
  SiteProblem,
  STUDIO_API,
  ValuePlace,
} from './parts';

const Named = Type.Object({ id: Type.String(), name: Type.String() });
const Site = Type.Object({ ...Named.properties, isFamily: Type.Boolean() });

const StudioInfo = Type.Object({
  site: Site,
  sites: Type.Array(Site, { description: 'What the caller may edit here: the brand, then its families.' }),
  brands: Type.Array(Named, { description: 'The brands that publishing reaches.' }),
  languages: Type.Array(Type.String(), { description: 'Of those brands. The first is the default.' }),
  timeZone: Type.String(),
  schemas: Type.Unsafe<SiteSchemas>({ type: 'object' }),
  defaults: Type.Unsafe<SiteFiles>({
    type: 'object',
    description:
      "What the site shows where a file, or a key of layout.json, is left out, in the file's shape.",
  }),
  builtInItems: Type.Record(
    Type.String(),
    Type.Object({ key: Type.String(), items: Type.Array(Type.Unknown()) }),
    {
      description:
        "By file, the items that show beside the brand's own, until one of those has the same value of `key`.",
    },
  ),
  blockSamples: Type.Record(Type.String(), Type.Record(Type.String(), Type.Unknown())),
  flags: Type.Unsafe<FlagDeclarations>({ type: 'object' }),
  jurisdiction: Type.Optional(
    Type.Object({ name: Type.String(), forcedFlags: Type.Record(Type.String(), Type.Boolean()) }),
  ),
});
export type StudioInfo = Static<typeof StudioInfo>;

const DraftSummary = Type.Object({
  id: Type.String(),
  site: Type.String(),
  name: Type.String(),
  status: oneOf(['open', 'published', 'discarded']),
  author: Type.String(),
  editors: Type.Array(Type.String(), { description: 'Everyone who has changed it, the latest first.' }),
  startedFrom: Type.String({ description: "The site's revision when the draft was made." }),
  changedFiles: Type.Array(Type.String()),
  approvedBy: Type.Optional(Type.String()),
  updated: Moment,
});
export type DraftSummary = Static<typeof DraftSummary>;

const DraftState = Type.Object({
  ...DraftSummary.properties,
  version: Type.String({ description: 'Changes whenever the draft or the live site does.' }),
  content: Type.Optional(
    Type.Object(
      { live: Files, edited: Files },
      {
        description:
          'The live site, and the files that differ in the draft, with null for a removed one. Absent if the caller has this version.',
      },
    ),
  ),
  clashes: Type.Array(ClashOf, {
    description: 'Values that the live site has changed too. The draft has "mine" until each is settled.',
  }),
  problems: Type.Array(SiteProblem),
  requiresApproval: Type.Boolean({
    description: 'Whether a brand that it reaches asks for a second person.',
  }),
});
export type DraftState = Static<typeof DraftState>;

const Version = Type.String({ maxLength: 100, description: 'The version that the caller has.' });
const Name = Type.String({ maxLength: 80 });

const read = { ...OFFICE_READ, staff: STUDIO } as const;
/** Editing is not audited: a draft knows its editors, and changes nothing that a player sees. */
const edit = { ...read, method: 'POST' } as const;

export const draftEndpoints = {
  studio: {
    ...read,
    path: STUDIO_API,
    summary: 'What the Studio needs to edit a brand or a family',
    request: Type.Object(SITE),
    response: StudioInfo,
  },
  drafts: {
    ...read,
    path: `${STUDIO_API}/drafts`,
    summary: 'The open drafts, the latest first',
    request: Type.Object(SITE),
    response: Type.Array(DraftSummary),
  },
  createDraft: {
    ...edit,
    path: `${STUDIO_API}/drafts`,
    summary: 'Start a draft from the live site',
    request: Type.Object({
      ...SITE,
      id: Type.Optional({
        ...Id,
        description: 'Chosen by the caller, so that a repeat makes no second draft.',
      }),
      name: Type.Optional(Name),
    }),
    response: DraftState,
  },
  draft: {
    ...read,
    passive: true,
    path: `${STUDIO_API}/drafts/{id}`,
    summary: 'A draft, brought up to date with the live site',
    request: Type.Object({
      id: Id,
      version: Type.Optional(Version),
      everyBrand: Type.Optional(
        Type.Boolean({
          description:
            "Gives the problems of every brand that a family's draft reaches, and not only this brand's.",
        }),
      ),
    }),
    response: DraftState,
  },
  saveDraft: {
    ...edit,
    method: 'PUT',
    path: `${STUDIO_API}/drafts/{id}`,
    summary: 'Save files in a draft, unless it has changed since the caller read it',
    maxBodyBytes: MAX_DRAFT_BYTES,
    request: Type.Object({
      id: Id,
      version: Version,
      saveId: Type.Optional(
        Type.String({ maxLength: 64, description: 'A repeat of a recent save answers as saved.' }),
      ),
      files: Type.Optional({ ...Files, description: 'Each whole. null removes a file.' }),
      settled: Type.Optional(Type.Array(ValuePlace, { description: 'Clashes that have been decided.' })),
      name: Type.Optional(Name),
    }),
    response: Type.Object({
      saved: Type.Boolean({ description: 'If not, merge with the content of `draft` and save again.' }),
      draft: DraftState,
    }),
  },
  discardDraft: {
    ...OFFICE_WRITE,
    staff: STUDIO,
    method: 'DELETE',
    path: `${STUDIO_API}/drafts/{id}`,
    summary: 'Discard a draft',
    request: Type.Object({ id: Id }),
    response: NOTHING,
  },
  approveDraft: {
    ...OFFICE_WRITE,
    staff: ADMINS,
    path: `${STUDIO_API}/drafts/{id}/approval`,
    summary: "Approve someone else's draft. The next edit voids the approval",
    request: Type.Object({ id: Id, version: Version }),
    response: NOTHING,
  },
  publishDraft: {
    ...PUBLISH,
    path: `${STUDIO_API}/drafts/{id}/publication`,
    summary: 'Publish the version of a draft that was reviewed. A repeat gives the same answer',
    request: Type.Object({ id: Id, version: Version }),
    response: Type.Object({ revision: Type.String() }),
  },
} satisfies Record<string, Endpoint>;
