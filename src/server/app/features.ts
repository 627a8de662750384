import { accountsFeature } from '@/server/features/accounts/feature';
import { sandboxMemberWith } from '@/server/features/accounts/sandbox-member';
import { agentsFeature } from '@/server/features/agents/feature';
import { announcementsFeature } from '@/server/features/announcements/feature';
import { artFeature } from '@/server/features/art/feature';
import { betsFeature } from '@/server/features/bets/feature';
import { brandFeature } from '@/server/features/brand/feature';
import { contactFeature } from '@/server/features/contact/feature';
import { downloadFeature } from '@/server/features/download/feature';
import { gamesFeature } from '@/server/features/games/feature';
import { helpFeature } from '@/server/features/help/feature';
import { inboxFeature } from '@/server/features/inbox/feature';
import { infoFeature } from '@/server/features/info/feature';
import { lotteryFeature } from '@/server/features/lottery/feature';
import { mallFeature } from '@/server/features/mall/feature';
import { openFeatureFeature } from '@/server/features/open-feature/feature';
import { pagesFeature } from '@/server/features/pages/feature';
import { promotionsFeature } from '@/server/features/promotions/feature';
import { protectionFeature } from '@/server/features/protection/feature';
import { reportsFeature } from '@/server/features/reports/feature';
import { sandboxGamesFeature } from '@/server/features/sandbox-games/feature';
import { sandboxFeature } from '@/server/features/sandbox/feature';
import { staffFeature } from '@/server/features/staff/feature';
import { studioFeature } from '@/server/features/studio/feature';
import { supportFeature } from '@/server/features/support/feature';
import { systemFeature } from '@/server/features/system/feature';
import { walletFeature } from '@/server/features/wallet/feature';
import { activityJob } from '@/server/platform/activity';
import type { ServerFeature } from '@/server/platform/http/feature';
import { seedSampleTeams } from './sample-team';

const FEATURES: readonly ServerFeature[] = [
  systemFeature,
  brandFeature,
  artFeature,
  gamesFeature,
  announcementsFeature,
  infoFeature,
  helpFeature,
  contactFeature,
  pagesFeature,
  downloadFeature,
  accountsFeature,
  walletFeature,
  betsFeature,
  lotteryFeature,
  sandboxGamesFeature,
  reportsFeature,
  agentsFeature,
  promotionsFeature,
  mallFeature,
  inboxFeature,
  protectionFeature,
  staffFeature,
  studioFeature,
  supportFeature,
  sandboxFeature,
  openFeatureFeature,
];

const activityHooks = FEATURES.flatMap(({ onActivity }) => onActivity ?? []);
const sandboxMemberHooks = FEATURES.flatMap(({ onSandboxMember }) => onSandboxMember ?? []);

/** The first entry has the handlers and jobs that run every feature's hooks. */
export const SERVER_FEATURES: readonly ServerFeature[] = [
  {
    handlers: { sandboxMember: sandboxMemberWith(sandboxMemberHooks) },
    jobs: [seedSampleTeams, activityJob(activityHooks)],
  },
  ...FEATURES,
];
