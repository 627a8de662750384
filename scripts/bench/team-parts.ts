export { teamOverview } from '../../src/server/features/agents/reports/overview';
export { rollUp } from '../../src/server/features/agents/roll-up';
export { settleDue } from '../../src/server/features/agents/settlement/jobs';
export { passingOnActivity } from '../../src/server/platform/activity';
export { migrate } from '../../src/server/platform/db/migrate';
export { openPostgres } from '../../src/server/platform/db/postgres';
