import { ScrollText, UserCog } from 'lucide-react';
import type { OfficeFeature } from '@/client/runtime/office/manifest';
import { ADMINS } from '@/shared/office/roles';
import { AuditLog, MemberAuditLog } from './audit-log';
import { MaintenancePanel } from './maintenance-panel';
import { StaffPage } from './staff-page';

export const OFFICE: OfficeFeature = {
  pages: [
    { path: '/staff', title: 'Staff', roles: ADMINS, menu: { order: 80, icon: UserCog }, Page: StaffPage },
    {
      path: '/audit',
      title: 'Audit log',
      roles: ADMINS,
      menu: { order: 90, icon: ScrollText },
      Page: AuditLog,
    },
  ],
  homePanels: [{ order: 90, Panel: MaintenancePanel }],
  memberPanels: [{ order: 90, roles: ADMINS, Panel: MemberAuditLog }],
};
