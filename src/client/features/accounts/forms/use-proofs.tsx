import { type ReactNode, useRef } from 'react';
import { createGlobalStyle } from 'styled-components';
import type { FormValues } from '@/client/runtime/forms/draft';
import { OutsideError } from '@/client/runtime/forms/outside-error';
import { useRuntime } from '@/client/runtime/runtime';
import { session } from '@/client/runtime/storage';
import { useSite } from '@/client/runtime/use-api';
import type { CodeSent, PhoneProof } from '@/shared/features/accounts/endpoints/parts';
import { cleanCode } from '@/shared/forms/typed-text';
import { BOT_CHECK_WIDGETS, PHONE_WIDGETS, type WidgetHost } from '../outside/widgets';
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
  /** Sends a code to the form's number: through the provider's widget if it has one, else with the given call. */
  sendSms: (values: FormValues, call: () => Promise<CodeSent>) => Promise<CodeSent>;
  provePhone: (values: FormValues) => Promise<PhoneProof>;
  browserSendsCode: boolean;
}

/** The brand's bot check and phone check, whichever providers it uses. Their scripts load on first use. */
export function useProofs(): Proofs {
  const { api } = useRuntime();
  const site = useSite();
  const { botCheck = { provider: 'altcha' }, sms } = site.operations;
  const phoneWidget = sms && PHONE_WIDGETS[sms.provider];
  const container = useRef<HTMLDivElement>(null);
  const phoneCheck = useRef({ attempt: session.get('phoneSession'), tokens: new Map<string, string>() });
  const hostWith = (settings: WidgetHost['settings'] = {}): WidgetHost => ({
    settings,
    language: site.language,
    container: container.current ?? document.body,
  });

  const checkBot: Proofs['checkBot'] = async () => {
    const solve = BOT_CHECK_WIDGETS[botCheck.provider];
    if (!solve) throw new OutsideError('captchaFailed');
    const challenge = await solve(hostWith(botCheck), () => api('botChallenge', {}));
    return challenge === undefined ? {} : { challenge };
  };

  const sendSms: Proofs['sendSms'] = async (values, call) => {
    if (!phoneWidget) return call();
    const attempt = await phoneWidget.sendCode(hostWith(sms), e164Of(values, site));
    phoneCheck.current = { attempt, tokens: new Map() };
    // The tab may be reloaded while the message is read.
    session.set('phoneSession', attempt);
    return { expiredMinutes: 1 };
  };

  const provePhone: Proofs['provePhone'] = async ({ verificationCode = '' }) => {
    if (!phoneWidget) return { verificationCode };
    const { attempt, tokens } = phoneCheck.current;
    if (!attempt) throw new OutsideError('codeExpired');
    const code = cleanCode(verificationCode);
    // The provider takes a code once, and the form may yet be refused for another field.
    tokens.set(code, tokens.get(code) ?? (await phoneWidget.confirmCode(hostWith(sms), attempt, code)));
    return { firebaseChannel: 'sms', firebaseIdToken: tokens.get(code) };
  };

  const widget = <div ref={container}>{phoneWidget && <PuzzleStyle />}</div>;
  return { widget, checkBot, sendSms, provePhone, browserSendsCode: phoneWidget !== undefined };
}
