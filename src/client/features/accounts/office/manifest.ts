import { Users } from 'lucide-react';
import type { OfficeFeature } from '@/client/runtime/office/manifest';
import { ActivityPanel } from './activity-panel';
import { MemberPage } from './member-page';
import { MembersPage } from './members-page';

export const OFFICE: OfficeFeature = {
  pages: [
    { path: '/members', title: 'Members', menu: { order: 40, icon: Users }, Page: MembersPage },
    { path: '/members/:memberId', title: 'Member', Page: MemberPage },
  ],
  memberPanels: [{ order: 50, Panel: ActivityPanel }],
};
