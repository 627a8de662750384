import { IdCard, UsersRound } from 'lucide-react';
import type { OfficeFeature } from '@/client/runtime/office/manifest';
import { ADMINS, SUPPORT } from '@/shared/office/roles';
import { DuplicatesPage } from './duplicates-page';
import { IdentityQueue } from './identity-queue';
import { MatchesPanel } from './matches-panel';
import { PersonalDataPanel } from './personal-data-panel';
import { ProtectionPanel } from './protection-panel';

export const OFFICE: OfficeFeature = {
  pages: [
    {
      path: '/identities',
      title: 'Identities',
      roles: SUPPORT,
      menu: { order: 35, icon: IdCard },
      Page: IdentityQueue,
    },
    { path: '/duplicates', title: 'Duplicates', menu: { order: 41, icon: UsersRound }, Page: DuplicatesPage },
  ],
  memberPanels: [
    { order: 5, Panel: ProtectionPanel },
    { order: 6, Panel: MatchesPanel },
    { order: 900, roles: ADMINS, Panel: PersonalDataPanel },
  ],
};
