import { IdCard } from 'lucide-react';
import { ADMINS, SUPPORT } from '../../../../shared/office/roles';
import type { OfficeFeature } from '../../../runtime/office/manifest';
import { IdentityQueue } from './identity-queue';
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
  ],
  memberPanels: [
    { order: 5, Panel: ProtectionPanel },
    { order: 900, roles: ADMINS, Panel: PersonalDataPanel },
  ],
};
