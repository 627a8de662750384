/** Thrown by an adapter when the service did not do what was asked. Its message is logged, so it holds no secret. */
export class ProviderError extends Error {
  constructor(
    /** `rejected`: the number, address or token is at fault. `unavailable`: anything else. */
    readonly kind: 'rejected' | 'quota' | 'notEnabled' | 'unavailable',
    message: string,
  ) {
    super(message);
  }
}

export interface SmsSender {
  /** `to` is in E.164. A message that is still queued after `lifeMs` is dropped. */
  send(message: { to: string; text: string; lifeMs?: number }): Promise<void>;
}

export interface EmailSender {
  /** Plain text only, so nothing in it needs escaping. */
  send(message: { to: string; fromName: string; subject: string; text: string }): Promise<void>;
}

export interface PhoneTokenVerifier {
  /** The E.164 number that a token proves was verified within the last ten minutes, and an id of that verification. */
  verify(idToken: string, nowMs: number): Promise<{ phone: string; proofId: string }>;
}

export interface BotCheck {
  /** What the browser needs in order to answer. */
  challenge(nowMs: number): Promise<Record<string, unknown>>;
  /** An id of the challenge that was passed, which the caller lets be used once; undefined if it was not passed. */
  verify(
    answer: string,
    visitor: { ip: string; hostName: string; nowMs: number },
  ): Promise<string | undefined>;
}

export interface SocialSignIn {
  /** `verifier` is a random secret of this attempt, for PKCE and the nonce. */
  authorizeUrl(attempt: { redirectUri: string; state: string; verifier: string }): string;
  /** The service's own permanent id for the person. */
  identify(attempt: { redirectUri: string; code: string; verifier: string; nowMs: number }): Promise<string>;
}
