import {
  type Static,
  type TObject,
  type TOptional,
  type TProperties,
  type TString,
  Type,
} from '@sinclair/typebox';
import { closedObject } from '@/shared/schema-parts';
import { stringOf, variant, variants } from './parts';

export function secret(what: string): TObject<{ env: TOptional<TString>; file: TOptional<TString> }> {
  return closedObject(
    {
      env: Type.Optional(Type.String({ description: 'The environment variable that holds it.' })),
      file: Type.Optional(
        Type.String({ description: 'The absolute path of a file that holds it.', pattern: '^(/|[A-Za-z]:)' }),
      ),
    },
    {
      description: `Where ${what} is kept.`,
      minProperties: 1,
      maxProperties: 1,
      'x-secret': true,
    },
  );
}

export function provider<N extends string, P extends TProperties>(
  name: N,
  description: string,
  properties: P,
): ReturnType<typeof variant<'provider', N, P>> {
  return variant('provider', name, description, properties, { 'x-public': true });
}

const text = (description: string, isPublic = false): TString =>
  Type.String({ description, minLength: 1, ...(isPublic && { 'x-public': true }) });

const Twilio = provider('twilio', "Twilio's Messages API.", {
  accountSid: text('The account SID.'),
  authToken: secret('the auth token'),
  from: text('The sending number, or a messaging service SID.'),
});

const Firebase = provider('firebase', 'Firebase sends the codes, and the server checks its tokens.', {
  projectId: text('The project id.', true),
  apiKey: text("The project's web API key, which is not a secret.", true),
});

const Smtp = provider('smtp', 'Any SMTP server.', {
  host: stringOf('domain', 'Its host name.'),
  port: Type.Optional(
    Type.Integer({ description: '587 by default. 465 starts with TLS.', minimum: 1, maximum: 65_535 }),
  ),
  user: Type.Optional(text('The account to sign in as.')),
  password: Type.Optional(secret('its password')),
  from: text('The address that mail comes from.'),
});

const Turnstile = provider('turnstile', 'Cloudflare Turnstile.', {
  siteKey: text('The site key.', true),
  secretKey: secret('the secret key'),
});

const OAuthClient = provider('oauth', 'The real service.', {
  clientId: text('The client or app id.'),
  clientSecret: secret('its secret'),
});

const outbox = provider('sandbox', 'Writes to the outbox and sends nothing.', {});
const pretend = provider('sandbox', 'A local page that signs in as any name.', {});

export const PROVIDER_SETTINGS = {
  sms: Type.Optional(
    variants('provider', [outbox, Twilio, Firebase], 'Who sends codes to phones. Defaults to the sandbox.'),
  ),
  email: Type.Optional(variants('provider', [outbox, Smtp], 'Who sends e-mail. Defaults to the sandbox.')),
  botCheck: Type.Optional(
    variants(
      'provider',
      [
        provider('altcha', 'A proof of work that needs no outside service.', {}),
        Turnstile,
        provider('none', 'No check. A live brand cannot use this.', {}),
      ],
      'The challenge on account forms. Defaults to ALTCHA.',
    ),
  ),
  google: Type.Optional(
    variants('provider', [pretend, OAuthClient], 'Sign-in with Google. Off unless given.'),
  ),
  facebook: Type.Optional(
    variants('provider', [pretend, OAuthClient], 'Sign-in with Facebook. Off unless given.'),
  ),
};

export type SecretReference = Static<ReturnType<typeof secret>>;
export type TwilioSettings = Static<typeof Twilio>;
export type FirebaseSettings = Static<typeof Firebase>;
export type SmtpSettings = Static<typeof Smtp>;
export type TurnstileSettings = Static<typeof Turnstile>;
export type OAuthSettings = Static<typeof OAuthClient>;
