import { ChartColumn, Network } from 'lucide-react';
import type { OfficeFeature } from '@/client/runtime/office/manifest';
import { FINANCE } from '@/shared/office/roles';
import { FamilyReportPage } from './family-report-page';
import { ReportPage } from './report-page';

export const OFFICE: OfficeFeature = {
  pages: [
    {
      path: '/report',
      title: 'Report',
      roles: FINANCE,
      menu: { order: 46, icon: ChartColumn },
      Page: ReportPage,
    },
    {
      path: '/family',
      title: 'All brands',
      roles: FINANCE,
      forFamily: true,
      menu: { order: 46, icon: Network },
      Page: FamilyReportPage,
    },
  ],
};
