import { use } from 'react';
import { I18nContext } from 'react-i18next';
import type { SiteKey, Values } from '../../shared/wording/translator';

export type Translate = (key: SiteKey, values?: Values) => string;

export function useWording(): Translate {
  // A page's language never changes, so it does without `useTranslation` and the 2 kB that follow such changes.
  const { t } = use(I18nContext).i18n;
  // Not by Intl, whose separators differ between the server and the browser for some languages.
  const grouped = (count: unknown): string =>
    String(count).replace(/\B(?=(\d{3})+$)/g, t('common.groupMark'));
  return (key, values) =>
    t(key, { ...values, replace: { ...values, count: values?.count && grouped(values.count) } });
}
