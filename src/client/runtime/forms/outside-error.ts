export type OutsideErrorKind =
  | 'invalidPhone'
  | 'missingPhone'
  | 'tooManyRequests'
  | 'invalidCode'
  | 'codeExpired'
  | 'captchaFailed'
  | 'quota'
  | 'notEnabled'
  | 'network'
  | 'insecure'
  | 'unknown';

export class OutsideError extends Error {
  constructor(readonly kind: OutsideErrorKind) {
    super(kind);
  }
}
