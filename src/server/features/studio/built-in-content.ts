import { deepEqual } from 'fast-equals';
import { defaultContent } from '@/server/features/announcements/public';
import { builtInHelp } from '@/server/features/help/public';
import { defaultPages } from '@/server/features/info/public';
import type { Reader } from '@/server/platform/content/reader';
import { configOf } from '@/server/tenants/compile/tenant-config';
import { rewardContentOf } from '@/shared/features/promotions/content';
import type { StudioInfo } from '@/shared/features/studio/endpoints/drafts';
import { mapValues, recordOf } from '@/shared/records';
import { withFiles } from '@/shared/site/site-files';
import { isPlainObject } from '@/shared/tenant/schemas/schema-node';

type BuiltInContent = Pick<StudioInfo, 'defaults' | 'builtInItems'>;

/** Values of one shape, by language, as one value. Each text that differs becomes one per language. */
function joinLanguages(byLanguage: Record<string, unknown>): unknown {
  const [first, ...others] = Object.values(byLanguage);
  if (others.every((other) => deepEqual(other, first))) return first;
  const join = (key: string | number): unknown =>
    joinLanguages(mapValues(byLanguage, (value): unknown => Reflect.get(value as object, key)));
  if (Array.isArray(first)) return first.map((_item, index) => join(index));
  return isPlainObject(first) ? recordOf(Object.keys(first), join) : byLanguage;
}

function inOneLanguage(reader: Reader): BuiltInContent {
  const { banners, formBanners, announcements } = defaultContent(reader);
  const { definitions, identity } = reader.tenant;
  const withoutFiles = { ...reader.tenant, files: {} } as Reader['tenant'];
  const { promotions, missions, vip } = rewardContentOf(withoutFiles);
  const files = {
    'content/banners.json': banners,
    // An article has an id, and an announcement has none.
    'content/announcements.json': announcements.map(({ title, content }) => ({ title, content })),
    'content/pages.json': mapValues(defaultPages(reader), (sections) =>
      sections.map(({ title, content, link, art }) => ({ title, content, ...(link && { link }), art })),
    ),
    'content/promotions.json': promotions,
    'content/missions.json': missions,
    'content/vip.json': vip,
    // By name, since the mall can be left out of a build.
    'content/points.json': definitions.values.points?.(configOf(withoutFiles, { definitions }, identity)),
  };
  return {
    defaults: withFiles({}, files),
    builtInItems: {
      'content/banners.json': { key: 'groupName', items: formBanners },
      'content/help.json': { key: 'id', items: builtInHelp(reader) },
    },
  };
}

/** What a brand's site shows where it has no content of its own, as its files would have it. */
export function builtInContent({ tenant, nowMs }: Reader): BuiltInContent {
  return joinLanguages(
    recordOf(tenant.languages, (language) => inOneLanguage({ tenant, language, nowMs })),
  ) as BuiltInContent;
}
