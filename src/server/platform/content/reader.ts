import { localise, type LocalisedText } from '@/shared/tenant/localised-text';
import type { CallContext } from '../context';
import { withSizedPictures } from './html-pictures';

/** The tenant whose content is being shown, the language to show it in, and the time. */
export type Reader = Pick<CallContext, 'tenant' | 'language' | 'nowMs'>;

export function textOf(value: LocalisedText, reader: Reader): string;
export function textOf(value: LocalisedText | undefined, reader: Reader): string | undefined;
export function textOf(value: LocalisedText | undefined, { tenant, language }: Reader): string | undefined {
  if (value === undefined) return undefined;
  return withSizedPictures(localise(value, language, tenant.defaultLanguage), tenant.pictures);
}
