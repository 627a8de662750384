import * as accounts from '@/shared/features/accounts/definition';
import * as agents from '@/shared/features/agents/definition';
import * as announcements from '@/shared/features/announcements/definition';
import * as bets from '@/shared/features/bets/definition';
import * as blocks from '@/shared/features/blocks/definition';
import * as consent from '@/shared/features/consent/definition';
import * as contact from '@/shared/features/contact/definition';
import * as download from '@/shared/features/download/definition';
import * as games from '@/shared/features/games/definition';
import * as help from '@/shared/features/help/definition';
import * as inbox from '@/shared/features/inbox/definition';
import * as info from '@/shared/features/info/definition';
import * as landing from '@/shared/features/landing/definition';
import * as language from '@/shared/features/language/definition';
import * as lottery from '@/shared/features/lottery/definition';
import * as mall from '@/shared/features/mall/definition';
import * as pages from '@/shared/features/pages/definition';
import * as promotions from '@/shared/features/promotions/definition';
import * as protection from '@/shared/features/protection/definition';
import * as reports from '@/shared/features/reports/definition';
import * as sandboxGames from '@/shared/features/sandbox-games/definition';
import * as sandbox from '@/shared/features/sandbox/definition';
import * as staff from '@/shared/features/staff/definition';
import * as studio from '@/shared/features/studio/definition';
import * as support from '@/shared/features/support/definition';
import * as system from '@/shared/features/system/definition';
import * as wallet from '@/shared/features/wallet/definition';

export const FEATURES = {
  accounts,
  system,
  wallet,
  announcements,
  games,
  bets,
  lottery,
  sandboxGames,
  reports,
  promotions,
  mall,
  agents,
  inbox,
  info,
  help,
  download,
  contact,
  language,
  consent,
  landing,
  blocks,
  pages,
  sandbox,
  protection,
  staff,
  studio,
  support,
};

declare module '../definitions/declared' {
  interface Register {
    features: typeof FEATURES;
  }
}
