import type { Runtime } from '@/client/runtime/runtime';
import { startSession } from '@/client/runtime/session';
import { session } from '@/client/runtime/storage';
import { ApiError } from '@/shared/api/api-error';
import type { ExtraCheck } from '@/shared/features/accounts/endpoints/parts';
import { SIGNED_IN_COOKIE } from '@/shared/storage-keys';
import { CLOSURES } from '@/shared/tenant/system-status';

const FIRST_RETRY_MS = 2000;
const LAST_RETRY_MS = 15_000;

/** No answer, or a fault on the way or in the server. Neither says that the member is signed out. */
function willPass(error: unknown): boolean {
  return (
    !(error instanceof ApiError) ||
    error.status === 0 ||
    (error.status >= 500 && error.errorCode !== CLOSURES.maintenance.errorCode)
  );
}

async function resumeWith(runtime: Runtime, token: string | undefined): Promise<boolean> {
  if (!token) return false;
  runtime.store.setState({ token });
  try {
    startSession(runtime, token, await runtime.api('memberInfo', {}));
    return true;
  } catch (error) {
    if (error instanceof ApiError && error.status === 401) return false;
    // The token stays in storage for the next try.
    runtime.store.setState({ token: undefined });
    throw error;
  }
}

async function redeem(runtime: Runtime, code: string): Promise<void> {
  const { token, userInfo } = await runtime.api('redeemHandOff', { code });
  startSession(runtime, token, userInfo);
  // Anyone can send such a link, so the visitor is told whose account this now is.
  runtime.store.getState().showToast(runtime.translator.t('account.signedInAs', { 0: userInfo.account }));
}

async function restore(runtime: Runtime): Promise<void> {
  if (await resumeWith(runtime, session.get('token'))) return;
  if (document.cookie.includes(`${SIGNED_IN_COOKIE}=1`))
    await resumeWith(runtime, (await runtime.api('restoreSession', {})).token);
}

/** A member's page waits meanwhile. Taken for a guest, they would be sent away from it. */
async function restoreWhenAnswered(runtime: Runtime, report: (error: unknown) => void): Promise<void> {
  for (let waitMs = FIRST_RETRY_MS; ; waitMs = Math.min(waitMs * 2, LAST_RETRY_MS)) {
    try {
      await restore(runtime);
      if (waitMs > FIRST_RETRY_MS) runtime.store.setState({ toast: undefined });
      return;
    } catch (error) {
      report(error);
      if (!willPass(error)) return;
    }
    await new Promise((done) => setTimeout(done, waitMs));
  }
}

/** Finds out who is there: from a hand-off link's code, else this tab's token, else the cookie. A guest costs no call. */
export async function resumeSession(runtime: Runtime, handOffCode: string | null): Promise<void> {
  const { store, translator } = runtime;
  const report = (error: unknown): void => {
    // Not by `extraCheckOf`, whose module every guest would then have to load.
    if (error instanceof ApiError && error.errorCode === 'extra_check_needed')
      store.getState().openModal({ modal: 'extraCheck', props: error.value as ExtraCheck });
    else
      store.getState().showToast(error instanceof ApiError ? error.message : translator.t('failure.network'));
  };
  if (handOffCode) await redeem(runtime, handOffCode).catch(report);
  if (!store.getState().member) await restoreWhenAnswered(runtime, report);
  store.setState({ sessionKnown: true });
  delete document.documentElement.dataset.resuming;
}
