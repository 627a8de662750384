import { accountsFeature } from '../features/accounts/feature';
import { sandboxMemberWith } from '../features/accounts/sandbox-member';
import { artFeature } from '../features/art/feature';
import { brandFeature } from '../features/brand/feature';
import { contentFeature } from '../features/content/feature';
import { gamesFeature } from '../features/games/feature';
import { openFeatureFeature } from '../features/open-feature/feature';
import { staffFeature } from '../features/staff/feature';
import { supportFeature } from '../features/support/feature';
import { systemFeature } from '../features/system/feature';
import { walletFeature } from '../features/wallet/feature';
import type { ServerFeature } from '../platform/http/feature';
import { feedsFeature } from '../features/feeds/feature';
import { playFeature } from '../features/play/feature';
import { reportsFeature } from '../features/reports/feature';
import { sandboxVendorFeature } from '../features/sandbox-vendor/feature';
import { agentsFeature } from '../features/agents/feature';
import { passingOnActivity } from '../platform/activity';
import { seedSampleTeams } from './sample-team';
import { inboxFeature } from '../features/inbox/feature';
import { rewardsFeature } from '../features/rewards/feature';
import { protectionFeature } from '../features/protection/feature';

const FEATURES: readonly ServerFeature[] = [
  systemFeature,
  brandFeature,
  artFeature,
  gamesFeature,
  contentFeature,
  accountsFeature,
  walletFeature,
  playFeature,
  feedsFeature,
  sandboxVendorFeature,
  reportsFeature,
  agentsFeature,
  rewardsFeature,
  inboxFeature,
  protectionFeature,
  staffFeature,
  supportFeature,
  openFeatureFeature,
];

const activityHooks = FEATURES.flatMap(({ onActivity }) => onActivity ?? []);
const sandboxMemberHooks = FEATURES.flatMap(({ onSandboxMember }) => onSandboxMember ?? []);

export const SERVER_FEATURES: readonly ServerFeature[] = [
  {
    handlers: { sandboxMember: sandboxMemberWith(sandboxMemberHooks) },
    jobs: [seedSampleTeams, passingOnActivity(activityHooks)],
  },
  ...FEATURES,
];
