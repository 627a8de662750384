import { Type } from '@sinclair/typebox';
import type { Settings } from '@/shared/definitions/definition';
import type { FlagDeclarations } from '@/shared/tenant/flags';
import type { Blocks } from '@/shared/tenant/schemas/blocks';
import { labelled } from '@/shared/tenant/schemas/labelled';
import { announcementEndpoints } from './endpoints';
import { checkAnnouncements } from './rules';
import { AnnouncementsFile, BannersFile, PopupsFile } from './schemas';

export const endpoints = announcementEndpoints;

export const flags = {
  POPUP3: {
    parent: 'COMM3',
    default: true,
    meaning: 'Public popups',
    detail: 'While it is on, visitors see your popups. The site has none to show now.',
  },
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
    title: 'Banner carousel',
    description: 'Your banners, one after another.',
    properties: {
      wide: labelled(
        'Edge to edge',
        Type.Optional(Type.Boolean({ description: 'Runs it from edge to edge.' })),
        { help: '' },
      ),
    },
    sample: {},
    byDefault: { landing: [{ order: 10 }], lottoLanding: [{ order: 10 }] },
  },
  notices: {
    title: 'Announcement ticker',
    description: 'Your announcements, in one line.',
    properties: {},
    sample: {},
    byDefault: { landing: [{ order: 20 }] },
  },
} satisfies Blocks;

export const rules = [checkAnnouncements];
