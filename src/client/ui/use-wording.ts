import { use } from 'react';
import { I18nContext } from 'react-i18next';
import type { SiteKey, Values } from '@/shared/wording/translator';

export type Translate = (key: SiteKey, values?: Values) => string;

export function useWording(): Translate {
  // A page's language never changes, so it does without `useTranslation` and the 2 kB that follow such changes.
  const { t } = use(I18nContext).i18n;
  return (key, values) => t(key, { ...values });
}
