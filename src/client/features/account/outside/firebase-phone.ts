import { OutsideError, type OutsideErrorKind } from '../../../runtime/forms/outside-error';
import { SERVICE_TIMEOUT_MS } from './load-script';
import { solveRecaptcha } from './recaptcha';

const KIND_BY_ERROR: Record<string, OutsideErrorKind> = {
  INVALID_PHONE_NUMBER: 'invalidPhone',
  MISSING_PHONE_NUMBER: 'missingPhone',
  TOO_MANY_ATTEMPTS_TRY_LATER: 'tooManyRequests',
  INVALID_CODE: 'invalidCode',
  MISSING_CODE: 'invalidCode',
  SESSION_EXPIRED: 'codeExpired',
  INVALID_SESSION_INFO: 'codeExpired',
  CAPTCHA_CHECK_FAILED: 'captchaFailed',
  INVALID_APP_CREDENTIAL: 'captchaFailed',
  MISSING_APP_CREDENTIAL: 'captchaFailed',
  INVALID_RECAPTCHA_TOKEN: 'captchaFailed',
  MISSING_RECAPTCHA_TOKEN: 'captchaFailed',
  QUOTA_EXCEEDED: 'quota',
  OPERATION_NOT_ALLOWED: 'notEnabled',
  BILLING_NOT_ENABLED: 'notEnabled',
  CONFIGURATION_NOT_FOUND: 'notEnabled',
  // From "API key not valid".
  API: 'notEnabled',
};

const KIND_BY_STATUS: Record<number, OutsideErrorKind> = { 403: 'notEnabled', 429: 'tooManyRequests' };

/** Firebase and reCAPTCHA name Chinese by region. */
const LOCALES: Record<string, string> = { 'zh-Hans': 'zh-CN', 'zh-Hant': 'zh-TW' };

/** Sends a code by SMS, and resolves to the function that exchanges that code for an ID token. */
export async function sendFirebaseCode(
  { apiKey }: { apiKey: string },
  phoneE164: string,
  container: HTMLElement,
  language: string,
): Promise<(code: string) => Promise<string>> {
  if (!phoneE164) throw new OutsideError('missingPhone');
  const locale = LOCALES[language] ?? language;

  async function ask(path: string, field: string, body?: Record<string, string>): Promise<string> {
    const timeout = new AbortController();
    setTimeout(() => timeout.abort(), SERVICE_TIMEOUT_MS);
    const response = await fetch(
      `https://identitytoolkit.googleapis.com/v1/${path}?key=${encodeURIComponent(apiKey)}`,
      {
        method: body ? 'POST' : 'GET',
        headers: { 'content-type': 'application/json', 'x-firebase-locale': locale },
        body: body && JSON.stringify(body),
        redirect: 'error',
        signal: timeout.signal,
      },
    ).catch(() => {
      throw new OutsideError('network');
    });
    const answer = (await response.json().catch(() => null)) as {
      [field: string]: unknown;
      error?: { message?: string };
    } | null;
    const value = answer?.[field];
    if (response.ok && typeof value === 'string') return value;
    // A message is a name, sometimes followed by " : " and details.
    const name = answer?.error?.message?.split(' ')[0] ?? '';
    throw new OutsideError(KIND_BY_ERROR[name] ?? KIND_BY_STATUS[response.status] ?? 'unknown');
  }

  const recaptchaToken = await solveRecaptcha(
    await ask('recaptchaParams', 'recaptchaSiteKey'),
    container,
    locale,
  );
  const sessionInfo = await ask('accounts:sendVerificationCode', 'sessionInfo', {
    phoneNumber: phoneE164,
    recaptchaToken,
  });
  return (code) => ask('accounts:signInWithPhoneNumber', 'idToken', { sessionInfo, code });
}
