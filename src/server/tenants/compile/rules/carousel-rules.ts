import type { Tenant } from '@/server/tenants/tenant';
import { artworkFilesOf } from '@/shared/pictures/artwork-files';
import type { Findings } from '@/shared/tenant/findings';
import { boundsOf } from '@/shared/tenant/schedule';

const FILE = 'content/banners.json';

/** How many times as tall as another a slide may be. */
const MAX_DIFFERENCE = 1.5;

/** The banners that are shown whole, as one kind of screen gets them in one language. */
function slidesOf(tenant: Tenant, language: string, screen: 'desktop' | 'phone') {
  return (tenant.files[FILE] ?? []).flatMap((banner, index) => {
    const { groupName = 'w_home', art, kicker, title, text } = banner;
    const { url = '', phoneUrl } = artworkFilesOf(banner, language, tenant.defaultLanguage);
    const phone = screen === 'phone' ? phoneUrl : undefined;
    const { width, height } = tenant.pictures?.[phone ?? url] ?? {};
    // The other groups are a panel beside a form.
    const isCarousel = groupName === 'w_home' || groupName === 'w_lotto';
    if (!width || !height || !isCarousel || [art, kicker, title, text].some(Boolean)) return [];
    const key = phone || !banner.image ? 'phoneImage' : 'image';
    const bounds = boundsOf(banner, tenant.identity.timeZone);
    return { index, key, groupName, size: `${width} × ${height}`, tallness: height / width, ...bounds };
  });
}

/** A carousel is as tall as its tallest slide, which leaves much flatter artwork as a strip. */
export function checkCarouselShapes(tenant: Tenant, findings: Findings): void {
  const named = new Set<number>();
  for (const screen of ['desktop', 'phone'] as const) {
    for (const language of tenant.languages) {
      const slides = slidesOf(tenant, language, screen);
      for (const { index, key, groupName, size, tallness, startMs, endMs } of slides) {
        const flat = slides.find(
          (other) =>
            other.groupName === groupName &&
            Math.max(startMs, other.startMs) < Math.min(endMs, other.endMs) &&
            tallness > other.tallness * MAX_DIFFERENCE,
        );
        if (!flat || named.has(index)) continue;
        named.add(index);
        findings.warn(
          FILE,
          [index, key],
          `[${index}].${key}: this artwork is ${size}, which leaves that of [${flat.index}] (${flat.size}) as a strip on a ${screen}. Give a carousel's artwork one shape.`,
        );
      }
    }
  }
}
