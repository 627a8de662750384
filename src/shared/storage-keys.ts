/** Names in the browser's storage. Operators' own scripts read some of them, so they do not change. */
export const STORAGE_KEYS = {
  merchantCode: 'merchantCode',
  language: 'lang',
  previousLanguage: 'hisLang',
  mode: 'mode',
  consent: 'analyticsConsent',
  affiliateCode: 'affiliateCode',
  referralCode: 'referralCode',
  token: 'token',
  staffToken: 'staffToken',
  requestsInDoubt: 'requestsInDoubt',
  balanceHidden: 'balanceHidden',
  receiptsAsked: 'receiptsAsked',
  contractsAsked: 'contractsAsked',
  memberPopups: 'USER_POPUP',
  guestPopups: 'ANONYMOUS_POPUP',
  welcomed: 'welcomed',
  codeDeadlines: 'codeDeadlines',
  formDraft: 'formDraft',
  phoneSession: 'phoneSession',
  signInPrompt: 'signInPrompt',
  returnTo: 'returnTo',
  gridPlaces: 'gridPlaces',
  chunkReload: 'chunkReload',
  studioHint: 'studioHint',
} as const;

export const LANGUAGE_COOKIE = 'lang';

/** Says that an HttpOnly cookie holds a sign-in, which a script cannot otherwise tell. */
export const SIGNED_IN_COOKIE = 'signedIn';
