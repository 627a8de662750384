import { Type } from '@sinclair/typebox';
import type { Settings } from '@/shared/definitions/definition';
import type { ProviderKinds } from '@/shared/definitions/providers';
import type { FlagDeclarations } from '@/shared/tenant/flags';
import { officeMoneyEndpoints } from './endpoints/office';
import { walletEndpoints } from './endpoints/wallet';
import { withdrawalEndpoints } from './endpoints/withdrawals';
import { checkMaxStake, checkTerms } from './rules';
import { BankDetails, WalletSettings } from './schemas';

export const endpoints = { ...walletEndpoints, ...withdrawalEndpoints, ...officeMoneyEndpoints };

export const flags = {
  FUNDTRANS3: { default: true, meaning: 'Transfers' },
  UPLINETRANS3: { parent: 'FUNDTRANS3', default: true, meaning: 'Members can transfer to their upline' },
  DOWNLINETRANS3: { parent: 'FUNDTRANS3', default: true, meaning: 'Agents can transfer to their downline' },
} satisfies FlagDeclarations;

export const operations = {
  wallet: Type.Optional(WalletSettings),
  bankTransfer: Type.Optional(BankDetails),
};

export const providerKinds = {
  cashier: {
    description: 'Where members pay. Defaults to the sandbox.',
    default: 'sandbox',
    none: 'No cashier.',
    rehearsal: 'sandbox',
    live: { needs: 'a real "cashier" in operations.json, or "none"' },
  },
} satisfies ProviderKinds;

export const settings = {
  walletType: {
    file: ['operations.json', 'wallet', 'type'],
    test: ({ operations }) => operations.wallet?.type ?? 'seamless',
  },
  hasCashier: {
    file: ['operations.json', 'cashier'],
    needs: 'a cashier',
    test: ({ providers }) => providers.cashier !== undefined,
  },
  hasSandboxCashier: {
    file: ['operations.json', 'cashier'],
    needs: 'the sandbox cashier',
    test: ({ providers, identity }) => providers.cashier?.sandbox === true && !identity.live,
  },
  hasBankTransfer: {
    file: ['operations.json', 'bankTransfer'],
    needs: 'bank details',
    test: ({ operations }) => operations.bankTransfer !== undefined,
  },
  takesDeposits: {
    file: ['operations.json', 'cashier'],
    needs: 'a cashier or bank details',
    test: ({ providers, operations }) =>
      providers.cashier !== undefined || operations.bankTransfer !== undefined,
  },
} satisfies Settings;

export const rules = [checkTerms, checkMaxStake];

export const officeErrors = {
  being_paid: '{0} is paying this. They or an admin can release it.',
  member_suspended: 'This member is suspended. Lift that before paying them.',
  member_overdrawn: 'A vendor has taken back a win, and their wallet is below zero. Wait, or reject this.',
  refund_too_large: 'A refund cannot be more than the member says is missing.',
};
