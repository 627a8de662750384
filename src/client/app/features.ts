import { accountFeature } from '../features/account/feature';
import { announcementsFeature } from '../features/announcements/feature';
import { betsFeature } from '../features/bets/feature';
import { consentFeature } from '../features/consent/feature';
import { contactFeature } from '../features/contact/feature';
import { downloadFeature } from '../features/download/feature';
import { gamesFeature } from '../features/games/feature';
import { helpFeature } from '../features/help/feature';
import { landingFeature } from '../features/landing/feature';
import { languageFeature } from '../features/language/feature';
import { lotteryFeature } from '../features/lottery/feature';
import { promotionsFeature } from '../features/promotions/feature';
import { sandboxFeature } from '../features/sandbox/feature';
import { sandboxGamesFeature } from '../features/sandbox-games/feature';
import { walletFeature } from '../features/wallet/feature';
import { assemble } from '../runtime/assembly';
import { shellFeature } from './shell/feature';
import { agentFeature } from '../features/agent/feature';
import { inboxFeature } from '../features/inbox/feature';
import { infoFeature } from '../features/info/feature';
import { mallFeature } from '../features/mall/feature';
import { protectionFeature } from '../features/protection/feature';

export const ASSEMBLY = assemble([
  shellFeature,
  landingFeature,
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
  accountFeature,
  agentFeature,
  sandboxFeature,
  consentFeature,
]);
