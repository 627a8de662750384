export { SERVER_FEATURES } from '@/server/app/features';
export { teamOverview } from '@/server/features/agents/reports/overview';
export { rollUp } from '@/server/features/agents/roll-up';
export { settleDue } from '@/server/features/agents/settlement/jobs';
export { activityJob } from '@/server/platform/activity';
export { migrate } from '@/server/platform/db/migrate';
export { openPostgres } from '@/server/platform/db/postgres';
export { ledgerHooksOf } from '@/server/platform/http/feature';
