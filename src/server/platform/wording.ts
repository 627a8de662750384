import { LRUCache } from 'lru-cache';
import { type BrandWording, NO_BRAND_WORDING } from '@/shared/wording/brand-wording';
import { resolveWording, WORDING_PARTS } from '@/shared/wording/catalogue';
import { directionMarker } from '@/shared/wording/languages';
import {
  type AccountKey,
  createTranslator,
  type ServerKey,
  type SiteKey,
  type Values,
} from '@/shared/wording/translator';
import { numberStyle } from './number-style';

export type Translate = (key: ServerKey | AccountKey | SiteKey, values?: Values) => string;

/** Making a translator costs more than most calls do. */
const translators = new LRUCache<object, Map<string, Translate>>({ max: 50 });

/** A brand's wording in one language. */
export function wordingFor(tenant: BrandWording | undefined, language: string): Translate {
  const brand = tenant && Object.keys(tenant.wording).length > 0 ? tenant : NO_BRAND_WORDING;
  const byLanguage = translators.get(brand.wording) ?? new Map<string, Translate>();
  translators.set(brand.wording, byLanguage);
  const known = byLanguage.get(language);
  if (known) return known;
  const parts = WORDING_PARTS.flatMap((part) => Object.entries(resolveWording(language, part, brand)));
  const translator = createTranslator(language, Object.fromEntries(parts), () => numberStyle(language));
  const marked = directionMarker(language);
  const t: Translate = (key, values) => marked(translator.t(key, { ...values }));
  byLanguage.set(language, t);
  return t;
}
