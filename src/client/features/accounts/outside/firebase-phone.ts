import { OutsideError, type OutsideErrorKind } from '@/client/runtime/forms/outside-error';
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

const localeOf = (language: string): string => LOCALES[language] ?? language;

interface Project {
  apiKey: string;
  language: string;
}

async function ask(
  { apiKey, language }: Project,
  path: string,
  field: string,
  body?: Record<string, string>,
): Promise<string> {
  const timeout = new AbortController();
  setTimeout(() => timeout.abort(), SERVICE_TIMEOUT_MS);
  const response = await fetch(
    `https://identitytoolkit.googleapis.com/v1/${path}?key=${encodeURIComponent(apiKey)}`,
    {
      method: body ? 'POST' : 'GET',
      headers: { 'content-type': 'application/json', 'x-firebase-locale': localeOf(language) },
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

/** Sends a code by SMS, and resolves to Firebase's name for the attempt. */
export async function sendFirebaseCode(
  project: Project,
  phoneE164: string,
  container: HTMLElement,
): Promise<string> {
  if (!phoneE164) throw new OutsideError('missingPhone');
  const siteKey = await ask(project, 'recaptchaParams', 'recaptchaSiteKey');
  const recaptchaToken = await solveRecaptcha(siteKey, container, localeOf(project.language));
  return ask(project, 'accounts:sendVerificationCode', 'sessionInfo', {
    phoneNumber: phoneE164,
    recaptchaToken,
  });
}

/** Exchanges an attempt's code for an ID token. */
export function confirmFirebaseCode(project: Project, sessionInfo: string, code: string): Promise<string> {
  return ask(project, 'accounts:signInWithPhoneNumber', 'idToken', { sessionInfo, code });
}
