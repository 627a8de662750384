import { useTranslation } from 'react-i18next';
import type { SiteKey, Values } from '../../shared/wording/translator';

export type Translate = (key: SiteKey, values?: Values) => string;

export function useWording(): Translate {
  const { t } = useTranslation();
  // Not by Intl, whose separators differ between the server and the browser for some languages.
  const grouped = (count: unknown): string =>
    String(count).replace(/\B(?=(\d{3})+$)/g, t('common.groupMark'));
  return (key, values) =>
    t(key, { ...values, replace: { ...values, count: values?.count && grouped(values.count) } });
}
