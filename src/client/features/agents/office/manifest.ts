import { CalendarCheck, Network } from 'lucide-react';
import type { OfficeFeature } from '@/client/runtime/office/manifest';
import { FINANCE } from '@/shared/office/roles';
import { AboveUplinePanel } from './above-upline-panel';
import { AgentsPage } from './agents-page';
import { MemberContracts } from './member-contracts';
import { SettlementsPage } from './settlements-page';

export const OFFICE: OfficeFeature = {
  pages: [
    { path: '/agents', title: 'Agents', menu: { order: 47, icon: Network }, Page: AgentsPage },
    {
      path: '/settlements',
      title: 'Settlements',
      roles: FINANCE,
      menu: { order: 48, icon: CalendarCheck },
      Page: SettlementsPage,
    },
  ],
  homePanels: [{ order: 20, Panel: AboveUplinePanel }],
  memberPanels: [{ order: 5, Panel: MemberContracts }],
};
