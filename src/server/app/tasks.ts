import { PLAY_INVARIANTS } from '../features/play/invariants';
import { inviteByCommand } from '../features/staff/invitations';
import { WALLET_INVARIANTS } from '../features/wallet/invariants';
import { verifyLedger } from '../ledger/verify';
import { dumpCluster } from '../platform/db/dump-cluster';
import type { TaskTable } from '../platform/db/tasks';
import { listRevisions, readRevision } from '../platform/tenants/revision-history';
import { AGENT_INVARIANTS } from '../features/agents/invariants';
import { REPORT_INVARIANTS } from '../features/reports/invariants';
import { REWARD_INVARIANTS } from '../features/rewards/invariants';
import { archivePlayData, playDataOf } from './play-data';
import { rotateKey } from './sealing';

/** What commands can ask of the database. */
export const TASKS = {
  dumpCluster,
  listRevisions,
  readRevision,
  playDataOf,
  archivePlayData,
  rotateKey,
  inviteStaff: inviteByCommand,
  verifyLedger: (db) =>
    verifyLedger(db, {
      ...WALLET_INVARIANTS,
      ...PLAY_INVARIANTS,
      ...AGENT_INVARIANTS,
      ...REWARD_INVARIANTS,
      ...REPORT_INVARIANTS,
    }),
} satisfies TaskTable;

export type Tasks = typeof TASKS;
export type TaskName = keyof Tasks;
