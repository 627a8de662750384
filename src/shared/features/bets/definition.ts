import type { FlagDeclarations } from '@/shared/tenant/flags';
import { betEndpoints } from './endpoints/bets';
import { launchEndpoints } from './endpoints/launch';
import { officeGameWalletEndpoints } from './endpoints/office';

export const endpoints = { ...launchEndpoints, ...betEndpoints, ...officeGameWalletEndpoints };

export const flags = {
  WINNERS3: { parent: 'GAMELO3', default: true, meaning: 'The winners list and leaderboard' },
} satisfies FlagDeclarations;

export const officeErrors = {
  transfer_being_asked: 'The aggregator is being asked about this right now. Try again in a few seconds.',
  amount_unknown: 'This has no amount that can be read, so it can only be dismissed.',
};
