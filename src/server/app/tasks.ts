import type { TaskTable } from '../platform/db/tasks';
import { listRevisions, readRevision } from '../platform/tenants/revision-history';

/** What commands can ask of the database. */
export const TASKS = { listRevisions, readRevision } satisfies TaskTable;

export type Tasks = typeof TASKS;
export type TaskName = keyof Tasks;
