import { secret, settingText } from '@/shared/tenant/schemas/providers';
import { callService, loggableCode } from '../call-service';
import { ProviderError, type SmsSender } from '../contracts';
import { defineProvider, type SettingsOf } from '../define-provider';
import { providerSecret } from '../provider-secret';

const SETTINGS = {
  accountSid: settingText('The account SID.'),
  authToken: secret('the auth token'),
  from: settingText('The sending number, or a messaging service SID.'),
};

const MESSAGING_SERVICE_SID = /^MG[0-9a-f]{32}$/i;

/** Twilio refuses a longer one. It is also how long a message may queue if none is given. */
const MAX_VALIDITY_SECONDS = 36_000;

const KIND_BY_CODE: Record<string, ProviderError['kind']> = {
  21211: 'rejected', // Not a phone number
  21265: 'rejected', // A short code
  21266: 'rejected', // The sender's own number
  21610: 'rejected', // The person replied STOP
  21612: 'rejected', // No route to the number
  21614: 'rejected', // Not a mobile number
  21635: 'rejected', // A landline
  20429: 'quota', // Too many requests
  21611: 'quota', // The sender's queue is full
  63038: 'quota', // The account's daily limit
  10001: 'notEnabled', // The account is not active
  20003: 'notEnabled', // Wrong credentials
  20005: 'notEnabled', // The account is suspended
  21212: 'notEnabled', // The sender is not valid
  21408: 'notEnabled', // The country is switched off in the account
  21606: 'notEnabled', // The sender cannot send SMS
  21608: 'notEnabled', // A trial account, and a number that it has not verified
  21659: 'notEnabled', // The sender is not a Twilio number
  21660: 'notEnabled', // The sender belongs to another account
  21661: 'notEnabled', // The sender is a number without SMS
  21701: 'notEnabled', // No such messaging service
};

function validityOf(lifeMs: number): string {
  return String(Math.min(Math.max(Math.floor(lifeMs / 1000), 1), MAX_VALIDITY_SECONDS));
}

export function twilioSms(
  settings: SettingsOf<typeof SETTINGS>,
  baseUrl = 'https://api.twilio.com',
): SmsSender {
  const { accountSid, from } = settings;
  const url = `${baseUrl}/2010-04-01/Accounts/${encodeURIComponent(accountSid)}/Messages.json`;
  const senderField = MESSAGING_SERVICE_SID.test(from) ? 'MessagingServiceSid' : 'From';
  return {
    async send({ to, text, lifeMs }) {
      const credentials = Buffer.from(`${accountSid}:${await providerSecret(settings.authToken)}`);
      const { ok, status, body } = await callService('Twilio', url, {
        method: 'POST',
        headers: { authorization: `Basic ${credentials.toString('base64')}` },
        body: new URLSearchParams({
          To: to,
          [senderField]: from,
          Body: text,
          ...(lifeMs !== undefined && { ValidityPeriod: validityOf(lifeMs) }),
        }),
      });
      if (ok && typeof body.sid === 'string') return;
      const kind = KIND_BY_CODE[Number(body.code)] ?? (status === 429 ? 'quota' : 'unavailable');
      throw new ProviderError(kind, `Twilio answered ${status}, error ${loggableCode(body.code)}`);
    },
  };
}

export const twilio = defineProvider({
  kind: 'sms',
  name: 'twilio',
  description: "Twilio's Messages API.",
  settings: SETTINGS,
  sandbox: false,
  create: (settings) => twilioSms(settings),
});
