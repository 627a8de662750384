import { OutsideError } from '@/client/runtime/forms/outside-error';
import { scriptOf } from '@/shared/wording/languages';
import { loadScript } from './load-script';

declare const turnstile: {
  render(container: HTMLElement, options: Record<string, unknown>): string | undefined;
  remove(widgetId: string): void;
};

/** Turnstile names Chinese by region, and other languages by their two letters. */
function widgetLanguage(language: string): string {
  if (language.startsWith('zh')) return scriptOf(language) === 'Hant' ? 'zh-tw' : 'zh-cn';
  return language.replace(/-.*/, '');
}

export async function solveTurnstile(
  siteKey: string,
  container: HTMLElement,
  language: string,
): Promise<string> {
  await loadScript(
    'https://challenges.cloudflare.com/turnstile/v0/api.js?render=explicit',
    'onTurnstileReady',
  );
  let widgetId: string | undefined;
  try {
    return await new Promise<string>((resolve, reject) => {
      const fail = (): boolean => {
        reject(new Error());
        // Tells Turnstile that the failure is handled, or it would throw it too.
        return true;
      };
      widgetId = turnstile.render(container, {
        sitekey: siteKey,
        language: widgetLanguage(language),
        appearance: 'interaction-only',
        retry: 'never',
        'response-field': false,
        callback: resolve,
        'error-callback': fail,
        'timeout-callback': fail,
        'unsupported-callback': fail,
      });
      if (!widgetId) fail();
    });
  } catch {
    throw new OutsideError('captchaFailed');
  } finally {
    if (widgetId) turnstile.remove(widgetId);
  }
}
