import { index, integer, pgTable, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import { jsonText, moment } from '@/server/platform/db/columns';
import type { ValuePlace } from '@/shared/site/changes';
import type { SiteFiles } from '@/shared/site/site-files';

export const drafts = pgTable(
  'drafts',
  {
    /** A brand's id or a family's. */
    tenantId: text().notNull(),
    id: uuid().notNull().defaultRandom(),
    name: text().notNull(),
    status: text().$type<'open' | 'published' | 'discarded'>().notNull().default('open'),
    author: text().notNull(),
    editors: text().array().notNull().default([]),
    approvedBy: text(),
    startedFrom: text().notNull(),
    publishedAs: text(),
    /** Goes up with every save. */
    version: integer().notNull().default(1),
    /** Of the latest saves, so that a repeat after a lost reply is known. */
    saveIds: text().array().notNull().default([]),
    /** The files that the draft changes, with null for a removed one. */
    edited: jsonText<SiteFiles>().notNull(),
    /** The same files as the live site had them at the last save, with null for one that it lacked. */
    base: jsonText<SiteFiles>().notNull(),
    /** The values that clashed with the live site at a save, and have not been settled. */
    clashes: jsonText<ValuePlace[]>().notNull(),
    updatedAtMs: moment('updated_at').notNull(),
  },
  (table) => [primaryKey({ columns: [table.tenantId, table.id] })],
);

export type DraftRow = typeof drafts.$inferSelect;

export const previewLinks = pgTable(
  'preview_links',
  {
    /** The brand that it shows. */
    tenantId: text().notNull(),
    tokenHash: text().notNull(),
    draftId: uuid().notNull(),
    createdBy: text().notNull(),
    createdAtMs: moment('created_at').notNull(),
    expiresAtMs: moment('expires_at').notNull(),
  },
  (table) => [primaryKey({ columns: [table.tenantId, table.tokenHash] }), index().on(table.draftId)],
);
