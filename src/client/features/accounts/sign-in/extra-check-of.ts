import { refusalValue } from '@/client/runtime/forms/failure';
import type { ExtraCheck } from '@/shared/features/accounts/endpoints/parts';

export function extraCheckOf(error: unknown): ExtraCheck | undefined {
  return refusalValue(error, 'extra_check_needed') as ExtraCheck | undefined;
}
