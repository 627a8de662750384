import { type ReactNode, useRef } from 'react';
import { createGlobalStyle } from 'styled-components';
import type { FormValues } from '@/client/runtime/forms/draft';
import { OutsideError } from '@/client/runtime/forms/outside-error';
import { loadChunk } from '@/client/runtime/load-chunk';
import { useRuntime } from '@/client/runtime/runtime';
import { session } from '@/client/runtime/storage';
import { useSite } from '@/client/runtime/use-api';
import type { CodeSent, PhoneProof } from '@/shared/features/accounts/endpoints/parts';
import { cleanCode } from '@/shared/forms/typed-text';
import { e164Of } from './checks';

/** reCAPTCHA puts its puzzle outside the dialog, where a dialog turns the pointer off. */
const PuzzleStyle = createGlobalStyle`
  iframe[src*='/recaptcha/'] { pointer-events: auto; }
  @supports selector(:has(a)) {
    body > div:has(iframe[src*='/recaptcha/']) { pointer-events: auto; }
  }
`;

export interface Proofs {
  /** Where a provider shows a puzzle if it wants one. It must be in the form. */
  widget: ReactNode;
  checkBot: () => Promise<{ challenge?: string }>;
  /** Sends a code to the form's number: through Firebase if the brand uses it, else with the given call. */
  sendSms: (values: FormValues, call: () => Promise<CodeSent>) => Promise<CodeSent>;
  provePhone: (values: FormValues) => Promise<PhoneProof>;
  byFirebase: boolean;
}

/** The brand's bot check and phone check, whichever providers it uses. Their scripts load on first use. */
export function useProofs(): Proofs {
  const { api } = useRuntime();
  const site = useSite();
  const { botCheck, sms } = site.operations;
  const firebaseKey = sms?.provider === 'firebase' ? sms.apiKey : undefined;
  const host = useRef<HTMLDivElement>(null);
  const firebase = useRef({ attempt: session.get('phoneSession'), tokens: new Map<string, string>() });

  const checkBot: Proofs['checkBot'] = async () => {
    if (botCheck?.provider === 'none') return {};
    if (botCheck?.siteKey) {
      const { solveTurnstile } = await loadChunk(() => import('../outside/turnstile'));
      return {
        challenge: await solveTurnstile(botCheck.siteKey, host.current ?? document.body, site.language),
      };
    }
    if (!isSecureContext) throw new OutsideError('insecure');
    const [{ solveAltcha }, challenge] = await Promise.all([
      loadChunk(() => import('../outside/altcha')),
      api('botChallenge', {}),
    ]);
    return { challenge: await solveAltcha(challenge) };
  };

  const sendSms: Proofs['sendSms'] = async (values, call) => {
    if (!firebaseKey) return call();
    const { sendFirebaseCode } = await loadChunk(() => import('../outside/firebase-phone'));
    const container = host.current ?? document.body;
    const project = { apiKey: firebaseKey, language: site.language };
    const attempt = await sendFirebaseCode(project, e164Of(values, site), container);
    firebase.current = { attempt, tokens: new Map() };
    // The tab may be reloaded while the message is read.
    session.set('phoneSession', attempt);
    return { expiredMinutes: 1 };
  };

  const provePhone: Proofs['provePhone'] = async ({ verificationCode = '' }) => {
    if (!firebaseKey) return { verificationCode };
    const { attempt, tokens } = firebase.current;
    if (!attempt) throw new OutsideError('codeExpired');
    const { confirmFirebaseCode } = await loadChunk(() => import('../outside/firebase-phone'));
    const project = { apiKey: firebaseKey, language: site.language };
    const code = cleanCode(verificationCode);
    // Firebase takes a code once, and the form may yet be refused for another field.
    tokens.set(code, tokens.get(code) ?? (await confirmFirebaseCode(project, attempt, code)));
    return { firebaseChannel: 'sms', firebaseIdToken: tokens.get(code) };
  };

  const widget = <div ref={host}>{firebaseKey && <PuzzleStyle />}</div>;
  return { widget, checkBot, sendSms, provePhone, byFirebase: firebaseKey !== undefined };
}
