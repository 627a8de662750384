import { integer, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { jsonText, moment } from '@/server/platform/db/columns';
import type { Change } from '@/shared/site/changes';
import type { SiteFiles } from '@/shared/site/site-files';
import type { PublishedChange } from './lapse';

// In these tables `tenant_id` is a brand's id or a family's.

/** The one pointer that a publish moves, by compare-and-swap on `number`. */
export const publications = pgTable('publications', {
  tenantId: text().primaryKey(),
  number: integer().notNull(),
  changes: jsonText<readonly PublishedChange[]>().notNull(),
});

/** The end of each site's history. Every node reports the same folder edit, and this row makes that one entry. */
export const siteHeads = pgTable('site_heads', {
  tenantId: text().primaryKey(),
  position: integer().notNull(),
  revision: text().notNull(),
  /** A hash of its folder and its families' folders. */
  folderKey: text().notNull(),
});

export const siteHistory = pgTable(
  'site_history',
  {
    tenantId: text().notNull(),
    position: integer().notNull(),
    revision: text().notNull(),
    kind: text().$type<'publish' | 'rollback' | 'folder' | 'family'>().notNull(),
    author: text(),
    editors: text().array().notNull().default([]),
    approvedBy: text(),
    title: text(),
    lapsed: jsonText<Change[]>(),
    /** A family's site files. A brand's are in its revision. */
    files: jsonText<SiteFiles>(),
    createdAtMs: moment('created_at').notNull(),
  },
  (table) => [primaryKey({ columns: [table.tenantId, table.position] })],
);
