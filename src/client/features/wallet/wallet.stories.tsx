import type { Meta } from '@storybook/react-vite';
import { BANK_DEPOSIT, DEPOSIT, HISTORY, PAY_TO } from '@stories/fixtures/money';
import { fillIn } from '@stories/form-play';
import { modal, page, type StoryOptions } from '@stories/story';

export default { title: 'Features/Wallet' } satisfies Meta;

const member = {};
const history = { transactions: { answer: HISTORY } };
const payoutAccounts = { answer: { content: [{ id: 'account', ...PAY_TO }] } };

/** Both ways to pay and no limits, whatever the brand has, so that a story can fill in the form. */
const everyWay: StoryOptions['site'] = ({ settings, operations }) => ({
  settings: { ...settings, hasCashier: true, hasBankTransfer: true },
  operations: { ...operations, wallet: { withdrawal: { feePercent: '1' } } },
});

export const Wallet = page('/member/wallet', { member, calls: history });
export const WalletOnAPhone = page('/member/wallet', { member, calls: history, viewport: 'phone' });
export const WalletWithMoneyToWithdraw = page('/member/wallet', {
  member,
  calls: {
    ...history,
    funds: (funds) => ({ ...funds, available: '60', total: '60', playable: '50', withdrawOnly: '10' }),
  },
});
export const WalletLoading = page('/member/wallet', { member, calls: { funds: 'loading' } });
export const WalletError = page('/member/wallet', { member, calls: { funds: 'error' } });
export const Deposit = page('/member/deposit', {
  member,
  calls: { deposits: { answer: [BANK_DEPOSIT, DEPOSIT, { ...DEPOSIT, id: 'failed', status: 'failed' }] } },
});
export const DepositsPastALimit = page('/member/deposit', {
  member,
  calls: {
    deposits: {
      answer: [
        { ...DEPOSIT, id: 'blocked', status: 'pending', amount: '500', blocked: true },
        { ...DEPOSIT, amount: '60', withdrawOnly: '10' },
        { ...DEPOSIT, id: 'cancelled', status: 'cancelled' },
      ],
    },
  },
});
export const DepositOfAnUnclearAmount = page('/member/deposit', {
  member,
  play: fillIn({ amount: '1,2.3,4' }),
});
export const BankDetails = page('/member/deposit', {
  member,
  site: everyWay,
  calls: { deposit: { answer: BANK_DEPOSIT } },
  play: fillIn({ amount: '50' }, { until: '[role=dialog]' }),
});
export const SandboxCashier = page('/cashier?amount=50');
export const WithdrawEmpty = page('/member/withdraw', { member: { facts: ['noPayoutAccount'] } });
export const WithdrawWithoutAPaymentPassword = page('/member/withdraw', {
  member: { facts: ['noPaymentPassword'] },
});
export const WithdrawRefused = page('/member/withdraw', {
  member,
  site: everyWay,
  reply: 'wrongCode',
  calls: { payoutAccounts },
  play: fillIn({ amount: '200', paymentPassword: '135790' }),
});
export const WithdrawError = page('/member/withdraw', { member, calls: { withdrawals: 'error' } });
export const PayoutAccounts = page('/member/payoutAccounts', { member, calls: { payoutAccounts } });
export const AddPayoutAccount = modal('addPayoutAccount', { member });
export const Transfer = page('/member/transfer', { member: { facts: ['hasUpline'] } });
export const Transactions = page('/member/transactions', { member, calls: history });
export const TransactionsEmpty = page('/member/transactions?kind=fee', { member });
export const TransactionsLoading = page('/member/transactions', {
  member,
  calls: { transactions: 'loading' },
});
