import type { Settings } from '@/shared/definitions/definition';
import type { FlagDeclarations } from '@/shared/tenant/flags';
import { BLOCK_TITLE, type Blocks } from '@/shared/tenant/schemas/blocks';

export const flags = {
  DOWNLOAD3: { parent: 'COMM3', default: true, meaning: 'The download page and popup' },
} satisfies FlagDeclarations;

export const settings = {
  hasApp: {
    file: ['tenant.json', 'resources'],
    needs: 'an Android or iOS link',
    test: ({ identity }) => Boolean(identity.resources?.android ?? identity.resources?.ios),
  },
} satisfies Settings;

export const blocks = {
  appDownload: {
    description: "QR codes for the brand's apps.",
    properties: BLOCK_TITLE,
    sample: {},
    byDefault: { landing: [{ order: 100 }] },
  },
} satisfies Blocks;
