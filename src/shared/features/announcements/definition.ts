import { Type } from '@sinclair/typebox';
import type { Settings } from '@/shared/definitions/definition';
import type { FlagDeclarations } from '@/shared/tenant/flags';
import type { Blocks } from '@/shared/tenant/schemas/blocks';
import { announcementEndpoints } from './endpoints';
import { checkAnnouncements } from './rules';
import { AnnouncementsFile, BannersFile, PopupsFile } from './schemas';

export const endpoints = announcementEndpoints;

export const flags = {
  POPUP3: { parent: 'COMM3', default: true, meaning: 'Public popups' },
} satisfies FlagDeclarations;

export const files = {
  'content/banners.json': BannersFile,
  'content/announcements.json': AnnouncementsFile,
  'content/popups.json': PopupsFile,
};

export const settings = {
  hasPopups: {
    file: ['content/popups.json'],
    needs: 'a popup',
    test: ({ files }) => Boolean(files['content/popups.json']?.length),
  },
  hasGuestPopups: {
    file: ['content/popups.json'],
    needs: 'a popup for guests',
    test: ({ files }) => files['content/popups.json']?.some(({ execution }) => execution === 'B') ?? false,
  },
} satisfies Settings;

export const blocks = {
  banners: {
    description: 'The banner carousel, from content/banners.json.',
    properties: { wide: Type.Optional(Type.Boolean({ description: 'Runs it from edge to edge.' })) },
    sample: {},
    byDefault: { landing: [{ order: 10 }], lottoLanding: [{ order: 10 }] },
  },
  notices: {
    description: 'The notice ticker, from content/announcements.json.',
    properties: {},
    sample: {},
    byDefault: { landing: [{ order: 20 }] },
  },
} satisfies Blocks;

export const rules = [checkAnnouncements];
