import { OutsideError } from '@/client/runtime/forms/outside-error';
import { loadScript } from './load-script';

declare const grecaptcha: {
  render(container: HTMLElement, options: Record<string, unknown>): number;
  execute(widgetId: number): void;
  reset(widgetId: number): void;
};

/** reCAPTCHA says nothing when its puzzle is closed unsolved, so the wait needs an end. */
const PUZZLE_TIMEOUT_MS = 120_000;

export async function solveRecaptcha(
  siteKey: string,
  container: HTMLElement,
  language: string,
): Promise<string> {
  const url = `https://www.google.com/recaptcha/api.js?render=explicit&hl=${encodeURIComponent(language)}`;
  await loadScript(url, 'onRecaptchaReady');
  // reCAPTCHA refuses to render twice in one element.
  const holder = container.appendChild(document.createElement('div'));
  let widgetId: number | undefined;
  let timer: number | undefined;
  try {
    return await new Promise<string>((resolve, reject) => {
      const giveUp = (): void => reject(new OutsideError('captchaFailed'));
      timer = window.setTimeout(giveUp, PUZZLE_TIMEOUT_MS);
      widgetId = grecaptcha.render(holder, {
        sitekey: siteKey,
        size: 'invisible',
        callback: resolve,
        'expired-callback': giveUp,
        'error-callback': () => reject(new OutsideError('network')),
      });
      grecaptcha.execute(widgetId);
    });
  } catch (error) {
    throw error instanceof OutsideError ? error : new OutsideError('captchaFailed');
  } finally {
    clearTimeout(timer);
    // Closes the puzzle, which lives outside the holder. It throws if the form has gone.
    if (widgetId !== undefined && holder.isConnected) grecaptcha.reset(widgetId);
    holder.remove();
  }
}
