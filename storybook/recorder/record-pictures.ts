import type { FastifyInstance } from 'fastify';
import { SERVER_FEATURES } from '@/server/app/features';
import { siteInfo } from '@/server/features/system/public';
import { systemClock } from '@/server/platform/clock';
import { createServer } from '@/server/platform/http/create-server';
import type { KeyedDatabase } from '@/server/platform/keys/keyring';
import { rehearsalOf } from '@/server/tenants/compile/rehearsal';
import type { Brands, TenantRegistry } from '@/server/tenants/serving/registry';
import { NO_SITES } from '@/server/tenants/serving/sites';
import type { Tenant } from '@/server/tenants/tenant';
import { ENDPOINTS } from '@/shared/app/definitions';
import { artUrl, downloadQrUrl, motifSampleUrl, vendorMarkUrl } from '@/shared/art-urls';
import { MOTIF_NAMES } from '@/shared/art/motif-names';
import { AVATARS, avatarUrl } from '@/shared/avatars';
import { CATEGORIES } from '@/shared/features/games/categories';
import { SLOT_SYMBOLS, symbolUrl } from '@/shared/features/sandbox-games/game-rules';
import { FIXTURE_ART } from '../fixtures/art';

function rehearsing(registry: TenantRegistry): Brands {
  const byDomain: Brands['byDomain'] = (name) => {
    const tenant = registry.byDomain(name);
    return tenant && rehearsalOf(tenant);
  };
  return {
    ...NO_SITES,
    sandbox: true,
    tenants: [],
    folderIds: [],
    problemsOf: () => [],
    byId: () => undefined,
    byDomain,
  };
}

/** The real server, never listening and with no pages: only its files and its sandbox feeds are asked for. */
export function createFileServer(
  registry: TenantRegistry,
  database: KeyedDatabase,
): Promise<FastifyInstance> {
  return createServer({
    registry: rehearsing(registry),
    database,
    endpoints: ENDPOINTS,
    features: SERVER_FEATURES.map((feature) => ({ ...feature, jobs: [] })),
    renderer: {
      render: () => Promise.reject(new Error('Storybook records no pages')),
      fontFaces: () => '',
      scriptFonts: () => ({ css: '' }),
    },
    build: {
      assetFolders: [],
      player: { entryUrl: '', preloadUrls: () => [] },
      staff: { entryUrl: '', preloadUrls: () => [] },
    },
    clock: systemClock,
    trustedProxies: [],
  });
}

/** The files that a recording names, and those whose address a component works out for itself. */
export function picturePaths(tenant: Tenant, recordingJson: string): string[] {
  const { look, resources, revision } = siteInfo(tenant, tenant.defaultLanguage);
  const found = (pattern: RegExp): string[] => recordingJson.match(pattern) ?? [];
  const pageBanners = MOTIF_NAMES.map((motif) => ({ motif, hue: look.hue, seed: look.backdropSeed }));
  return [
    ...found(/(?<=["(])\/(art|brand)\/[^"\\)#]+/g),
    ...found(/(?<="(?:vassalage|shownCode)":")\w+/g).map(vendorMarkUrl),
    ...pageBanners.flatMap((scene) => [artUrl('backdrop', scene), artUrl('cluster', scene)]),
    ...Object.values(CATEGORIES).map((category) => artUrl('cluster', { ...category, seed: 1 })),
    ...MOTIF_NAMES.map(motifSampleUrl),
    ...AVATARS.map(avatarUrl),
    ...SLOT_SYMBOLS.map(symbolUrl),
    ...FIXTURE_ART,
    downloadQrUrl('lite', revision),
    ...resources
      .filter(({ resourceType }) => resourceType === 'download')
      .map(({ name }) => downloadQrUrl(name, revision)),
  ];
}
