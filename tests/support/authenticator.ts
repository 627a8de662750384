import { TOTP } from 'otpauth';
import { PASSWORD } from './visitor';

/** Resolves to a code that has not been used yet, by moving the clock on to the app's next. */
export function appFor(secret, clock) {
  return () => new TOTP({ secret }).generate({ timestamp: (clock.now += 30_000) });
}

/** Gives a signed-in member an authenticator. */
export async function addAuthenticator(member, password = PASSWORD) {
  const { ticket, secret } = (await member.call('startAuthenticator', { password })).value;
  const nextCode = appFor(secret, member.node.clock);
  const { value } = await member.call('confirmAuthenticator', { ticket, verificationCode: nextCode() });
  return { secret, nextCode, recoveryCodes: value.recoveryCodes };
}

/** Answers an `extra_check_needed` refusal with a code. */
export function answerCheck(browser, refusal, verificationCode, more = {}) {
  return browser.outcome('extraCheck', {
    ticket: refusal.value.ticket,
    method: 'authenticator',
    verificationCode,
    ...more,
  });
}
