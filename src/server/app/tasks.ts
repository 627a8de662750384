import { inviteByCommand } from '@/server/features/staff/invitations';
import { studioTasks } from '@/server/features/studio/commands/tasks';
import { verifyLedger } from '@/server/ledger/verify';
import { dumpCluster } from '@/server/platform/db/dump-cluster';
import type { TaskTable } from '@/server/platform/db/tasks';
import { listFamilyRevisions } from '@/server/tenants/published/family-revisions';
import { readPublishedSnapshot } from '@/server/tenants/published/snapshot';
import { readRecentPublishes } from '@/server/tenants/pull/recent-publishes';
import { listRevisions, readRevision, readStoredLayers } from '@/server/tenants/sources/stored-revisions';
import { DEFINITIONS } from './definitions';
import { SERVER_FEATURES } from './features';
import { archivePlayData, playDataOf } from './play-data';
import { rotateKey } from './sealing';

/** What commands can ask of the database. */
export const TASKS = {
  dumpCluster,
  listRevisions,
  listFamilyRevisions,
  readRevision,
  readStoredLayers,
  readPublishedSnapshot,
  readRecentPublishes: (db, site: string) => readRecentPublishes(db, site, DEFINITIONS),
  playDataOf,
  archivePlayData,
  rotateKey,
  inviteStaff: inviteByCommand,
  ...studioTasks(DEFINITIONS),
  verifyLedger: (db) =>
    verifyLedger(
      db,
      Object.fromEntries(SERVER_FEATURES.flatMap(({ invariants = {} }) => Object.entries(invariants))),
    ),
} satisfies TaskTable;

export type Tasks = typeof TASKS;
export type TaskName = keyof Tasks;
