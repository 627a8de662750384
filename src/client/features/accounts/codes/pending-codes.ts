import type { FormValues } from '@/client/runtime/forms/draft';
import { session } from '@/client/runtime/storage';

export type CodePurpose = 'register' | 'login' | 'reset' | 'phone' | 'email' | 'check';

/** A code that is on its way. `to` holds the fields that say where. */
interface PendingCode {
  to: FormValues;
  deadlineMs: number;
  /** The tab that asked for it, where a form has several that can. */
  tab?: string;
}

function readAll(): Partial<Record<CodePurpose, PendingCode>> {
  try {
    return { ...(JSON.parse(session.get('codeDeadlines') ?? '{}') as object) };
  } catch {
    return {};
  }
}

/** This is how a countdown outlasts its form, or a reload. */
export function pendingCode(purpose: CodePurpose): PendingCode | undefined {
  const pending = readAll()[purpose];
  return pending && pending.deadlineMs > Date.now() ? pending : undefined;
}

export function keepPendingCode(purpose: CodePurpose, pending: PendingCode): void {
  session.set('codeDeadlines', JSON.stringify({ ...readAll(), [purpose]: pending }));
}

/** A code that has been used leaves nothing to wait for. */
export function forgetPendingCodes(): void {
  session.remove('codeDeadlines');
  session.remove('phoneSession');
}
