import { OutsideError } from '@/client/runtime/forms/outside-error';
import { loadChunk } from '@/client/runtime/load-chunk';

/** What the browser's side of a provider works with. */
export interface WidgetHost {
  /** The provider's settings that are marked `x-public`. */
  settings: Readonly<Record<string, string | undefined>>;
  language: string;
  /** Where it shows a puzzle if it wants one. */
  container: HTMLElement;
}

/** Resolves to the answer for the server to verify. `askChallenge` gets what the provider's `challenge` gives. */
type BotCheckWidget = (
  host: WidgetHost,
  askChallenge: () => Promise<Record<string, unknown>>,
) => Promise<string | undefined>;

/** For an SMS provider that the browser asks to send the code. */
interface PhoneWidget {
  /** Resolves to an id of the attempt. */
  sendCode(host: WidgetHost, phoneE164: string): Promise<string>;
  /** Resolves to the token for the server to verify. */
  confirmCode(host: WidgetHost, attempt: string, code: string): Promise<string>;
}

/** By the provider's name. Each loads its script on first use. */
export const BOT_CHECK_WIDGETS: Partial<Record<string, BotCheckWidget>> = {
  none: () => Promise.resolve(undefined),

  async altcha(_host, askChallenge) {
    if (!isSecureContext) throw new OutsideError('insecure');
    const [{ solveAltcha }, challenge] = await Promise.all([
      loadChunk(() => import('./altcha')),
      askChallenge(),
    ]);
    return solveAltcha(challenge);
  },

  async turnstile({ settings: { siteKey = '' }, container, language }) {
    const { solveTurnstile } = await loadChunk(() => import('./turnstile'));
    return solveTurnstile(siteKey, container, language);
  },
};

/** By the provider's name. With any other, the server sends the code. */
export const PHONE_WIDGETS: Partial<Record<string, PhoneWidget>> = {
  firebase: {
    async sendCode({ settings: { apiKey = '' }, container, language }, phoneE164) {
      const { sendFirebaseCode } = await loadChunk(() => import('./firebase-phone'));
      return sendFirebaseCode({ apiKey, language }, phoneE164, container);
    },

    async confirmCode({ settings: { apiKey = '' }, language }, attempt, code) {
      const { confirmFirebaseCode } = await loadChunk(() => import('./firebase-phone'));
      return confirmFirebaseCode({ apiKey, language }, attempt, code);
    },
  },
};
