import type { ServerFeature } from '@/server/platform/http/feature';
import { NOTICE_PATH } from '@/server/providers/cashier/protocol';
import { auditSentences } from './audit-sentences';
import { depositHandlers } from './deposits/handlers';
import { NOTICE_OPEN_API, registerNotices } from './deposits/notices';
import { payDelayedDeposits } from './deposits/sandbox-cashier';
import { walletHandlers } from './handlers';
import { WALLET_INVARIANTS } from './invariants';
import { decisionHandlers } from './office/decisions';
import { memberPaymentHandlers } from './office/member-payments';
import { queueHandlers } from './office/queues';
import { givePayoutAccount } from './sandbox-member';
import { transferHandlers } from './transfers';
import { withdrawalHandlers } from './withdrawals/handlers';
import { updateReceiptDeadlines, sendPaidMessages } from './withdrawals/jobs';
import { payoutAccountHandlers } from './withdrawals/payout-accounts';

export const walletFeature: ServerFeature = {
  handlers: {
    merchantWallet: (_input, { tenant }) => ({ isSingle: tenant.settings.walletType === 'seamless' }),
    ...walletHandlers,
    ...transferHandlers,
    ...depositHandlers,
    ...payoutAccountHandlers,
    ...withdrawalHandlers,
    ...queueHandlers,
    ...memberPaymentHandlers,
    ...decisionHandlers,
  },
  onSandboxMember: givePayoutAccount,
  routes: registerNotices,
  openApiPaths: { [NOTICE_PATH]: NOTICE_OPEN_API },
  jobs: [updateReceiptDeadlines, sendPaidMessages, payDelayedDeposits],
  invariants: WALLET_INVARIANTS,
  auditSentences,
};
