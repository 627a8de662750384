import { ChartColumn } from 'lucide-react';
import type { OfficeFeature } from '@/client/runtime/office/manifest';
import { FINANCE } from '@/shared/office/roles';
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
  ],
};
