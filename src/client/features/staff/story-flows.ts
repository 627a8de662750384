import type { Output } from '@/shared/api/endpoints';
import type { endpoints } from '@/shared/features/staff/definition';
import { PICTURE } from '@stories/fixtures/money';
import { STAFF } from '@stories/fixtures/office';
import { alwaysSucceeds, type Flows, givesLink } from '@stories/stage/flow';

const staffSignsIn = { success: (): Output<'staffLogin'> => ({ token: 'story', staff: STAFF }) };

export const FLOWS: Flows<typeof endpoints> = {
  staffLogin: { ...staffSignsIn, wrongCode: 'staff_wrong_credentials' },
  startStaffSetup: {
    expired: 'staff_link_expired',
    success: () => ({ username: STAFF.username, secret: 'JBSWY3DPEHPK3PXP', qrCode: PICTURE }),
  },
  finishStaffSetup: staffSignsIn,
  switchBrand: {
    success: () => ({ url: `${location.href.split('#')[0]}#switched` }),
    expired: 'staff_brand_unknown',
  },
  takeStaffHandOver: { ...staffSignsIn, expired: 'staff_switch_expired' },
  staffLogout: alwaysSucceeds,
  inviteStaff: givesLink,
  resetStaff: givesLink,
  changeStaff: alwaysSucceeds,
  switchMaintenance: {
    success: (_context, { on }) => ({ switchedOn: on, byFolder: false }),
    unlimited: true,
  },
};
