import { useSite } from '../use-api';

/** The brand's, such as "Ho Chi Minh". */
export function useTimeZoneName(): string {
  return useSite().timeZone.replace(/.*\//, '').replaceAll('_', ' ');
}
