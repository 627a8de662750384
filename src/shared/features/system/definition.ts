import type { Settings } from '@/shared/definitions/definition';
import type { FlagDeclarations } from '@/shared/tenant/flags';
import { systemEndpoints } from './endpoints';
import { checkMenus } from './menu-rules';

export const endpoints = systemEndpoints;

export const flags = {
  COMM3: { default: true, meaning: 'Common features' },
} satisfies FlagDeclarations;

export const settings = {
  live: {
    file: ['tenant.json', 'live'],
    needs: 'a live brand',
    test: ({ identity }) => identity.live ?? false,
  },
  sandbox: { needs: 'a play-money brand on a server started with --sandbox', test: ({ sandbox }) => sandbox },
} satisfies Settings;

export const rules = [checkMenus];
