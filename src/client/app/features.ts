import { accountsFeature } from '@/client/features/accounts/feature';
import { agentsFeature } from '@/client/features/agents/feature';
import { announcementsFeature } from '@/client/features/announcements/feature';
import { betsFeature } from '@/client/features/bets/feature';
import { blocksFeature } from '@/client/features/blocks/feature';
import { consentFeature } from '@/client/features/consent/feature';
import { contactFeature } from '@/client/features/contact/feature';
import { downloadFeature } from '@/client/features/download/feature';
import { gamesFeature } from '@/client/features/games/feature';
import { helpFeature } from '@/client/features/help/feature';
import { inboxFeature } from '@/client/features/inbox/feature';
import { infoFeature } from '@/client/features/info/feature';
import { landingFeature } from '@/client/features/landing/feature';
import { languageFeature } from '@/client/features/language/feature';
import { lotteryFeature } from '@/client/features/lottery/feature';
import { mallFeature } from '@/client/features/mall/feature';
import { pagesFeature } from '@/client/features/pages/feature';
import { promotionsFeature } from '@/client/features/promotions/feature';
import { protectionFeature } from '@/client/features/protection/feature';
import { sandboxGamesFeature } from '@/client/features/sandbox-games/feature';
import { sandboxFeature } from '@/client/features/sandbox/feature';
import { walletFeature } from '@/client/features/wallet/feature';
import { assemble } from '@/client/runtime/assembly';
import { shellFeature } from './shell/feature';

export const ASSEMBLY = assemble([
  shellFeature,
  landingFeature,
  blocksFeature,
  pagesFeature,
  announcementsFeature,
  gamesFeature,
  lotteryFeature,
  sandboxGamesFeature,
  promotionsFeature,
  mallFeature,
  inboxFeature,
  infoFeature,
  downloadFeature,
  helpFeature,
  contactFeature,
  languageFeature,
  walletFeature,
  betsFeature,
  protectionFeature,
  accountsFeature,
  agentsFeature,
  sandboxFeature,
  consentFeature,
]);
