import type { Output } from '@/shared/api/endpoints';
import type { endpoints } from '@/shared/features/wallet/definition';
import { BALANCE, BANK_DEPOSIT, DEPOSIT, DISPUTED, PAY_TO, WITHDRAWAL } from '@stories/fixtures/money';
import {
  alwaysSucceeds,
  asksPaymentPassword,
  decides,
  type FlowContext,
  type Flows,
  succeeds,
} from '@stories/stage/flow';

const transfers = {
  ...asksPaymentPassword,
  success: (_context: FlowContext, { amount }: { amount: string }): Output<'transferToUpline'> => ({
    id: 'story',
    amount,
    fee: '0',
    ...BALANCE,
  }),
};

export const FLOWS: Flows<typeof endpoints> = {
  transferToUpline: transfers,
  transferToDownline: transfers,
  deposit: {
    success: (_context, { amount, method }) =>
      method === 'bank'
        ? { ...BANK_DEPOSIT, amount }
        : { ...DEPOSIT, paymentUrl: `/cashier?amount=${amount}` },
  },
  sandboxCashier: { ...succeeds, expired: 'link_expired' },
  cancelDeposit: { success: () => ({ ...DEPOSIT, status: 'cancelled' }), expired: 'deposit_under_way' },
  completeDeposit: { success: () => DEPOSIT },
  addPayoutAccount: { ...asksPaymentPassword, success: () => ({ id: 'story', ...PAY_TO }) },
  removePayoutAccount: alwaysSucceeds,
  withdraw: { ...asksPaymentPassword, success: () => WITHDRAWAL },
  confirmReceipt: { expired: 'receipt_closed', success: () => ({ ...WITHDRAWAL, status: 'received' }) },
  disputeReceipt: { expired: 'receipt_closed', success: () => DISPUTED },
  decideDeposit: decides,
  claimWithdrawal: decides,
  decideWithdrawal: decides,
  adjustBalance: decides,
};
