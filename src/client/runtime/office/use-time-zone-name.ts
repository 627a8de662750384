import { useSite } from '../use-api';

/** The tenant's time zone, such as "Ho Chi Minh". */
export function useTimeZoneName(): string {
  return useSite().timeZone.replace(/.*\//, '').replaceAll('_', ' ');
}
