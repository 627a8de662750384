import { localise, type LocalisedText } from '@/shared/tenant/localised-text';
import type { CallContext } from '../context';
import { withSizedPictures } from './html-pictures';

/** The tenant whose content is being shown, the language to show it in, and the time. */
export type Reader = Pick<CallContext, 'tenant' | 'language' | 'nowMs'>;

type InLanguage = Pick<Reader, 'tenant' | 'language'>;

export function textOf(value: LocalisedText, reader: InLanguage): string;
export function textOf(value: LocalisedText | undefined, reader: InLanguage): string | undefined;
export function textOf(
  value: LocalisedText | undefined,
  { tenant, language }: InLanguage,
): string | undefined {
  if (value === undefined) return undefined;
  return withSizedPictures(localise(value, language, tenant.defaultLanguage), tenant.pictures);
}
