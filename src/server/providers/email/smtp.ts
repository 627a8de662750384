import { isIP } from 'node:net';
import type { ConnectionOptions } from 'node:tls';
import { Type } from '@sinclair/typebox';
import { ipMatcher } from '@/server/platform/ip-ranges';
import { stringOf } from '@/shared/tenant/schemas/parts';
import { secret, settingText } from '@/shared/tenant/schemas/providers';
import { fieldsOf, loggableCode, SERVICE_TIMEOUT_MS } from '../call-service';
import { type EmailSender, ProviderError } from '../contracts';
import { defineProvider, type SettingsOf } from '../define-provider';
import { providerSecret } from '../provider-secret';

const SETTINGS = {
  host: stringOf('domain', 'Its host name.'),
  port: Type.Optional(
    Type.Integer({ description: '587 by default. 465 starts with TLS.', minimum: 1, maximum: 65_535 }),
  ),
  user: Type.Optional(settingText('The account to sign in as.')),
  password: Type.Optional(secret('its password')),
  from: settingText('The address that mail comes from.'),
};

const STARTTLS_PORT = 587;
const IMPLICIT_TLS_PORT = 465;

const isLoopback = ipMatcher(['127.0.0.0/8', '::1/128']);

/** nodemailer would mend anything else into some address, and send the mail there. */
const ONE_ADDRESS = /^[^\s\p{Cc}<>(),;:"\\@]+@[^\s\p{Cc}<>(),;:"\\@]+$/u;

/** Servers often hold these back until the recipient is named: a bad sender, and policy such as a refusal to relay. */
const SETUP_STATUS = /^5\.(1\.[78]$|7\.)/;

function kindOf({ code, command, responseCode, response }: Record<string, unknown>): ProviderError['kind'] {
  const isPermanent = Number(responseCode) >= 500;
  const status = /^\d{3}[ -](\d\.\d+\.\d+)/.exec(String(response))?.[1];
  if (responseCode === 452 || status === '5.4.5') return 'quota';
  const isSetup = responseCode === 530 || SETUP_STATUS.test(status ?? '');
  if (isPermanent && command === 'RCPT TO' && !isSetup) return 'rejected';
  return isPermanent && (code === 'EAUTH' || code === 'EENVELOPE') ? 'notEnabled' : 'unavailable';
}

export function smtpEmail(
  settings: SettingsOf<typeof SETTINGS>,
  standIn: { host?: string; port?: number; tls?: ConnectionOptions } = {},
): EmailSender {
  const { host, port = STARTTLS_PORT, user, password, from } = settings;
  // nodemailer would ask DNS about "localhost", and the answer could be another machine.
  const target = host.toLowerCase() === 'localhost' ? { host: '127.0.0.1', servername: host } : { host };
  const staysOnThisMachine = isIP(target.host) !== 0 && isLoopback(target.host);
  return {
    async send({ to, fromName, subject, text }) {
      if (!ONE_ADDRESS.test(to)) throw new ProviderError('rejected', 'The recipient is not one address');
      if (!user !== !password)
        throw new ProviderError('notEnabled', 'SMTP needs both user and password, or neither');
      const auth = password && { user, pass: await providerSecret(password) };
      // Here, so that commands and brands without SMTP do not wait for it to load.
      const { createTransport } = await import('nodemailer');
      const transport = createTransport({
        ...target,
        port,
        auth,
        secure: port === IMPLICIT_TLS_PORT,
        // Otherwise a server that hides STARTTLS would be sent the password, or a reset link, in the clear.
        requireTLS: Boolean(auth) || !staysOnThisMachine,
        dnsTimeout: SERVICE_TIMEOUT_MS,
        connectionTimeout: SERVICE_TIMEOUT_MS,
        greetingTimeout: SERVICE_TIMEOUT_MS,
        socketTimeout: SERVICE_TIMEOUT_MS,
        ...standIn,
      });
      try {
        // As objects, names are encoded and never parsed for addresses.
        await transport.sendMail({
          from: { name: fromName, address: from },
          to: { name: '', address: to },
          subject,
          text,
        });
      } catch (error) {
        const failure = fieldsOf(error);
        const reason = `${loggableCode(String(failure.code).toLowerCase())}, reply ${loggableCode(failure.responseCode)}`;
        throw new ProviderError(kindOf(failure), `The SMTP server ${host} did not take the mail: ${reason}`);
      } finally {
        transport.close();
      }
    },
  };
}

export const smtp = defineProvider({
  kind: 'email',
  name: 'smtp',
  description: 'Any SMTP server.',
  settings: SETTINGS,
  sandbox: false,
  create: (settings) => smtpEmail(settings),
});
