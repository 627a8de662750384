import { createInstance, type i18n } from 'i18next';
import type accountWording from '../locales/en/account.json';
import type serverWording from '../locales/en/server.json';
import type siteWording from '../locales/en/site.json';
import { formatNumber } from '../money/format-number';
import type { NumberStyle } from '../money/number-style';

export type Wording = Readonly<Record<string, string>>;

type WithoutPluralForm<K> = K extends `${infer Base}_${Intl.LDMLPluralRule}` ? Base : K;

export type SiteKey = WithoutPluralForm<keyof typeof siteWording>;
export type AccountKey = WithoutPluralForm<keyof typeof accountWording>;
export type ServerKey = WithoutPluralForm<keyof typeof serverWording>;

/** Values for `{0}`, `{1}` and so on. `count` also picks the plural form. */
export type Values = Readonly<Record<string, string | number>>;

/**
 * An instance for one brand in one language. It gets its own copy, so no override can reach another brand. `styleOf`
 * says how a `count` is written.
 */
export function createTranslator(
  language: string,
  wording: Wording,
  styleOf?: () => NumberStyle | undefined,
): i18n {
  const translator = createInstance({
    lng: language,
    fallbackLng: false,
    resources: { [language]: { translation: { ...wording } } },
    initAsync: false,
    keySeparator: false,
    nsSeparator: false,
    interpolation: {
      prefix: '{',
      suffix: '}',
      // React and the page template escape text; escaping here too would show O&#39;Neil.
      escapeValue: false,
      // A brand's wording is plain text, so "$t(" in it must not pull in another key.
      nestingPrefix: '\0(',
    },
  });
  void translator.init();
  const plain = translator.t.bind(translator);
  const t = (key: string, values: Values = {}): string => {
    const style = typeof values.count === 'number' && styleOf?.();
    if (!style) return plain(key, { ...values });
    // A browser that lacks the language picks by English's rules, which may ask for a form that it does not have.
    return plain([key, `${key}_other`], {
      ...values,
      replace: { ...values, count: formatNumber(String(values.count), style) },
    });
  };
  return Object.assign(translator, { t });
}
