import {
  type AccountKey,
  createTranslator,
  type SiteKey,
  type Values,
  type Wording,
} from '@/shared/wording/translator';
import { useRuntime } from './runtime';
import { useApi, useSite } from './use-api';

export type TranslateAccount = (key: AccountKey | SiteKey, values?: Values) => string;

/** Every field of a form uses the hook, and they share one translator. */
const translators = new WeakMap<Wording, ReturnType<typeof createTranslator>>();

/** As `useWording`, with the wording of forms and the member centre too. That is fetched on first use. */
export function useAccountWording(): TranslateAccount {
  const site = useRuntime().translator;
  const wording = useApi('wording', { part: 'account' });
  const { numbers } = useSite();
  const account = translators.get(wording) ?? createTranslator(site.language, wording, () => numbers);
  translators.set(wording, account);
  return (key, values) =>
    (key in wording || `${key}_other` in wording ? account : site).t(key, { ...values });
}
