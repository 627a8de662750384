import type { JurisdictionFile } from '@/shared/tenant/schemas/jurisdiction';

const FILES = import.meta.glob<JurisdictionFile>('/jurisdictions/*.json', {
  eager: true,
  import: 'default',
});

export const BUILT_IN_PROFILES: ReadonlyMap<string, JurisdictionFile> = new Map(
  Object.values(FILES).map((profile) => [profile.id, profile]),
);
